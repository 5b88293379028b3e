"""Generate word searches, find words in grids and check Scrabble boards.

The names in `__all__` are the public surface. Everything else may change.
"""

from typing import TYPE_CHECKING

from wordsearch_engine.model.errors import InputError

__all__ = ["InputError", "find_word", "generate_puzzle", "is_valid_board"]
__version__ = "3.0.0"

if TYPE_CHECKING:
    from wordsearch_engine.api import find_word, generate_puzzle, is_valid_board
else:

    def __getattr__(name: str) -> object:
        """The functions load on first use, so that each command starts with only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from wordsearch_engine import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
