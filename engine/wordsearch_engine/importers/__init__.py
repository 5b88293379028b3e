"""From other people's files to word lists and drafts of puzzles."""
