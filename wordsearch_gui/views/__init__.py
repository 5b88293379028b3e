"""Widgets that show state and report what the user means."""
