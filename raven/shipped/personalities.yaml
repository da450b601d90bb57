# Personalities that any bots file can name or extend. The temperaments are in bots.yaml.
version: 1

personalities:
  # The ladder of skill. These set no temperament: use `extends: [sniper, novice]`.
  novice:
    {reaction_time: 0.7, aim_error: 0.18, aim_settling: 1.6, aim_lead: 0.2, field_of_view: 120, hearing: 0.5, memory_span: 3}
  amateur:
    {reaction_time: 0.45, aim_error: 0.11, aim_settling: 1.2, aim_lead: 0.6, field_of_view: 150, hearing: 0.75, memory_span: 4}
  regular:
    {reaction_time: 0.25, aim_error: 0.06, aim_settling: 0.8, aim_lead: 1, field_of_view: 180, hearing: 1, memory_span: 5}
  veteran:
    {reaction_time: 0.17, aim_error: 0.035, aim_settling: 0.5, aim_lead: 1, field_of_view: 200, hearing: 1.2, memory_span: 7}
  master:
    {reaction_time: 0.08, aim_error: 0.01, aim_settling: 0.25, aim_lead: 1, field_of_view: 240, hearing: 1.5, memory_span: 10}

  # Every trait at its default.
  plain: {}

  # Decides as the book's bots do.
  classic:
    brain: classic
    commitment: 0
    switching: 0
    dodging: 0                 # it strafes when it attacks, but does not weave on its way
    target: nearest

  # Goes easy on a person.
  sparring_partner:
    fair_play: true

  # Stands still and never fires.
  dummy:
    brain: idle

  soldier:
    brain: state_machine

  coward:
    brain: rules
    rules:
      - {when: [health < 60, enemy_visible], do: retreat}
      - {when: health < 60, do: health}
      - {when: enemy_known, do: attack}
      - {do: weapon}
      - {do: explore}

  fearless:
    brain: rules
    rules:
      - {when: enemy_known, do: attack}
      - {when: not armed, do: weapon}
      - {do: hunt}
      - {do: investigate}
      - {do: explore}
