"""Turns maps, sprite sheets and stages into data for libscene."""
