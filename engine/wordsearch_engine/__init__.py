"""Generate word searches, find words in grids and check Scrabble boards.

The names in `__all__` are the public surface. Everything else may change.
"""

from wordsearch_engine.api import find_word, generate_puzzle
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.scrabble.check import is_valid_board

__all__ = ["InputError", "find_word", "generate_puzzle", "is_valid_board"]
__version__ = "1.0.0"
