"""Finding the way: the graph, its searches and tables, smoothing, and the planner that bots ask."""
