"""Crosswords and word fits: words that interlock, and spell nothing else."""
