"""The steps of reading a word list. `importers.word_lists` is the way in."""
