"""What a bot believes and decides. Nothing here can import the world, so no bot can cheat."""
