"""A referee for crossword tile games: which boards are valid, and what plays score."""
