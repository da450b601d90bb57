# Quicker and deadlier than `classic`, to be lively to watch. Your own rules file starts from these.
version: 1
extends: classic

sight_range: 700         # px

body:
  speed: 110             # px/s
  respawn_time: 1.5      # s

doors:
  speed: 120             # px/s
  stays_open: 2          # s

weapons:
  blaster: {damage: 6, speed: 520, sound_range: 250}
  shotgun: {damage: 5, spread: 0.12, ideal_range: 70, rounds: 10, max_rounds: 30}
  railgun: {damage: 45, rate: 0.7, ideal_range: 260, rounds: 8, max_rounds: 24}
  rocket_launcher: {damage: 25, rate: 1, speed: 320, blast_radius: 40, blast_damage: 30, rounds: 8, max_rounds: 24}
