"""What a bot can be doing. Each goal is a few lines, built from smaller goals."""
