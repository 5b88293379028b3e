"""Bundled data: fonts, word lists, shapes and icons, each beside its licence."""

from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(__file__).parent.joinpath(*parts)
