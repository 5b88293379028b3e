"""What the program remembers of the teacher: their usual sheets, and all that they printed."""
