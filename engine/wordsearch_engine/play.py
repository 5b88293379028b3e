"""Solving a puzzle by hand."""

from dataclasses import dataclass

from wordsearch_engine.model.puzzle import Placement


@dataclass(frozen=True)
class Progress:
    found: tuple[Placement, ...] = ()
