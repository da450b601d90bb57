"""Ways to choose what to do, all on the same senses, aim and goals."""
