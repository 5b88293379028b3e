"""Doing a sheet on the screen, at a desk or with a class."""
