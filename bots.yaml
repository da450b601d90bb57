# yaml-language-server: $schema=docs/bots.schema.json
# Who fights, and how. Save this file while you watch, and the match takes it up at once.
# `raven traits` lists every trait. For skill, extend novice, amateur, regular, veteran or master too.

defaults:
  reaction_time: 0.25          # seconds
  aim_error: 0.06              # radians

personalities:
  berserker:                   # charges in with the shotgun, and never backs off
    weights: {attack: 2.5, hunt: 3, investigate: 3, health: 0.4, weapon: 0.5, scavenge: 2.5, ambush: 0}
    weapons: {shotgun: 2, railgun: 0.7}
    preferred_range: 0.5       # times each weapon's ideal range
    switching: 1
    courage: 1
    target: nearest

  sniper:                      # keeps far off with the railgun, and stands still to shoot
    weights: {attack: 1.8, hunt: 0.3, investigate: 0.3, ambush: 1.5, weapon: 0.8, health: 2, scavenge: 2}
    weapons: {railgun: 3, shotgun: 0.6, rocket_launcher: 0.8}
    preferred_range: 1.5
    dodging: 0.5

  survivor:                    # leaves a fight early, and is never far from health
    weights: {attack: 0.8, hunt: 0.2, investigate: 0, ambush: 0, health: 3, retreat: 2}
    courage: 0.1
    dodging: 1
    target: last_attacker

  stalker:                     # guesses where you are going, and waits there with rockets
    weights: {ambush: 4, attack: 1.5, hunt: 1.5, explore: 0.5, health: 2, scavenge: 2}
    weapons: {rocket_launcher: 2}
    target: weakest

  hoarder:                     # takes every weapon first, and shoots on the way
    weights: {weapon: 4, scavenge: 3, health: 1.5, attack: 0.5, hunt: 0.3, ambush: 0}
    switching: 0.8

  tactician:                   # plays out the race for items against its rival
    look_ahead: 100            # game-tree nodes
    weights: {race: 2, health: 3, weapon: 1.7, scavenge: 2, retreat: 2, attack: 0.5, ambush: 0.4}
    weapons: {shotgun: 1.5, railgun: 1.3}
    preferred_range: 0.7
    switching: 0.8
    target: most_dangerous

  sharp_berserker:
    extends: [berserker, veteran]

roster: [berserker, sniper, survivor, stalker, hoarder, tactician, sharp_berserker, sniper+novice]
