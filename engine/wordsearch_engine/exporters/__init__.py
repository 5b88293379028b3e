"""Puzzles and worksheets as the bytes of files."""
