"""What comes with the program, shapes and word lists, and what teachers add to it."""
