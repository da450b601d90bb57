"""The text and controls around the arena."""
