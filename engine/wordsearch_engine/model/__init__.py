"""Frozen values and the few helpers that every other layer shares."""
