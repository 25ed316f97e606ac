"""The study panel and its tabs."""
