# Quicker and deadlier than `classic`, to be lively to watch. Your own rules file starts from these.
version: 1
extends: classic

sight_range: 700         # px

body:
  speed: 110             # px/s
  respawn_time: 1.5      # s

items:
  weapon_returns: 10     # s

doors:
  speed: 120             # px/s
  stays_open: 2          # s

weapons:
  blaster: {damage: 6, speed: 520, sound_range: 250, ideal_range: 90}

  shotgun:
    damage: 5
    spread: 0.12
    ideal_range: 70
    rounds: 10
    max_rounds: 30
    rules:
      - if distance is close then great
      - if distance is medium and rounds is low then poor
      - if distance is medium and rounds is not low then good
      - if distance is far then poor

  railgun:
    damage: 50
    rate: 0.8
    ideal_range: 180
    rounds: 8
    max_rounds: 24
    rules:
      - if distance is close then fairly good
      - if distance is medium and rounds is low then good
      - if distance is far or distance is medium then great

  rocket_launcher:
    damage: 25
    rate: 1
    speed: 340
    blast_radius: 36
    blast_damage: 30
    ideal_range: 120
    rounds: 8
    max_rounds: 24
    rules:
      - if distance is very close then poor
      - if distance is fairly medium then great
      - if distance is far then poor
