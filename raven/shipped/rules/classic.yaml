# The numbers of the book's Raven, in pixels and seconds. All other rules are laid over these.
version: 1

time_limit: 300          # s
frag_limit: 0            # none
sight_range: 100000      # px; in effect unlimited
search_budget: 1000      # nodes a tick

body:
  radius: 8              # px
  health: 100
  speed: 60              # px/s
  force: 3600            # px/s²
  braking: 0.2           # share of speed lost a tick
  turn_rate: 12          # rad/s
  respawn_time: 0        # s

steering:
  wall_avoidance: 10
  separation: 10
  seek: 0.5
  arrive: 1
  wander: 1
  personal_space: 7      # px

rates:                   # Hz
  sight: 4
  tracking: 15
  targeting: 2
  arbitration: 4
  weapon_choice: 2
  triggers: 10

items:
  reach: 10              # px
  health: 50
  health_returns: 10     # s
  weapon_returns: 15     # s

doors:
  speed: 60              # px/s
  stays_open: 1          # s

# Fuzzy sets that every weapon's rules can name. A weapon's own `sets` add to these.
sets:
  distance:
    close: left_shoulder 0 25 150
    medium: triangle 25 150 300
    far: right_shoulder 150 300 1000
  desirability:
    poor: left_shoulder 0 25 50
    good: triangle 25 50 75
    great: right_shoulder 50 75 100

weapons:
  blaster:
    rate: 3              # shots a second
    speed: 300           # px/s; 0 hits at once
    damage: 1
    pellets: 1
    spread: 0            # rad
    pierces: 0
    blast_radius: 0      # px
    blast_damage: 0
    sound_range: 100     # px
    ideal_range: 50      # px
    rounds: 0            # needs none
    max_rounds: 0
    rules:
      - if distance is close then good
      - if distance is medium or distance is far then very poor

  shotgun:
    rate: 1
    speed: 0
    damage: 1
    pellets: 10
    spread: 0.05
    pierces: 0
    blast_radius: 0
    blast_damage: 0
    sound_range: 400
    ideal_range: 100
    rounds: 15
    max_rounds: 50
    sets:
      rounds:
        low: triangle 0 0 30
        okay: triangle 0 30 60
        loads: right_shoulder 30 60 100
    rules:
      - if distance is close and (rounds is low or rounds is okay or rounds is loads) then great
      - if distance is medium and rounds is low then poor
      - if distance is medium and rounds is okay then good
      - if distance is medium and rounds is loads then great
      - if distance is far and (rounds is low or rounds is okay) then poor
      - if distance is far and rounds is loads then good

  railgun:
    rate: 1
    speed: 0
    damage: 10
    pellets: 1
    spread: 0
    pierces: 10000       # every bot in the line
    blast_radius: 0
    blast_damage: 0
    sound_range: 400
    ideal_range: 200
    rounds: 15
    max_rounds: 50
    sets:
      rounds:
        low: triangle 0 0 15
        okay: triangle 0 15 30
        loads: right_shoulder 15 30 100
    rules:
      - if distance is close and rounds is low then poor
      - if distance is close and (rounds is okay or rounds is loads) then fairly good
      - if distance is medium and (rounds is low or rounds is okay) then good
      - if distance is medium and rounds is loads then great
      - if distance is far and rounds is fairly low then great
      - if distance is far and (rounds is okay or rounds is loads) then very great

  rocket_launcher:
    rate: 1.5
    speed: 180
    damage: 10
    pellets: 1
    spread: 0
    pierces: 0
    blast_radius: 20
    blast_damage: 10
    sound_range: 400
    ideal_range: 150
    rounds: 15
    max_rounds: 50
    sets:
      rounds:
        low: triangle 0 0 10
        okay: triangle 0 10 30
        loads: right_shoulder 10 30 100
    rules:
      - if distance is close and (rounds is low or rounds is okay or rounds is loads) then poor
      - if distance is medium and rounds is low then good
      - if distance is medium and (rounds is okay or rounds is loads) then great
      - if distance is far and (rounds is low or rounds is okay) then poor
      - if distance is far and rounds is loads then good
