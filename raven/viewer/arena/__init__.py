"""The picture of the match itself: the map, the bots, their shots, and what one bot has in mind."""
