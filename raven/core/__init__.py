"""What every other layer stands on: geometry, the arena, the rules, time, chance and general algorithms."""
