# The golden matches' own cast, so that tuning the top-level bots.yaml moves no digest.
personalities:
  bold: {weights: {attack: 1.8, hunt: 1.5}, courage: 1, preferred_range: 0.5}
  sly: {weights: {ambush: 3}, weapons: {rocket_launcher: 2}, target: weakest, search: astar}
  planner: {look_ahead: 100, courage: 0.2}
roster: [bold, sly, planner, classic, soldier, coward]
