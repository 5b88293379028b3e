"""Worksheet content and page geometry, as plain data."""
