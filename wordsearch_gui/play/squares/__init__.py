"""Solving a crossword or a word fit by typing."""
