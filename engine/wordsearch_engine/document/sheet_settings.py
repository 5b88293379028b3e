"""How a puzzle is printed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SheetSettings:
    title: str = ""
