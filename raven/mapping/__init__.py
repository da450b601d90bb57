"""From a drawn map to an arena and its navigation graph."""
