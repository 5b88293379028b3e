"""The teacher's work: what is saved, undone and printed."""
