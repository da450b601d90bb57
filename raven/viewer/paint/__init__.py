"""What is drawn is described once, in layers. Two painters turn those into pixels: for the window, and for video."""
