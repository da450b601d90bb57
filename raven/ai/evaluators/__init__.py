"""How much a bot wants each goal just now."""
