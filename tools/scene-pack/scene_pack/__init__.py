"""Turns Tiled maps and JSON stages into data for libscene."""
