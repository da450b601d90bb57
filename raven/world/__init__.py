"""The truth: bodies, senses, shots, items, doors and the tick."""
