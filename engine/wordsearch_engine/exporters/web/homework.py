"""All that a web page is made from."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch_engine.layout.sheet import Sheet


class Homework(NamedTuple):
    sheets: Sequence[Sheet]
    owners: Sequence[str] = ()
    """For each sheet, what it shares with the same pupil's others. In a class, their code."""
    is_class: bool = False
    title: str = ""
    """A book's."""
