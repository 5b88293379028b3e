"""Stated limits on what is made and opened."""

MIN_SIDE = 2
MAX_SIDE = 100
MAX_WORDS = 1000
MAX_COPIES = 500

MAX_OPENED_SIDE = 1000
MAX_FILE_BYTES = 50_000_000
