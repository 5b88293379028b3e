"""Words with their letters out of order, each leading back to its word and offending nobody."""

import hashlib
from collections.abc import Iterator, Sequence

from wordsearch_engine.activities.spelling import spelling_of
from wordsearch_engine.activities.suitable import Suitable
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.text import Letters, fold_loosely

_ATTEMPTS = 200

_Muddle = tuple[Letters, ...]
"""One run for each word of a phrase."""


def muddled(words: Sequence[str], recipe: Recipe, salt: str = "") -> list[str]:
    """The same every time. None is a listed word, or another's muddle, where that can be helped."""
    if not words:
        return []
    suitable, muddles = Suitable(recipe), []
    taken = {_key(spelling_of(entry.word, recipe).parts) for entry in recipe.entries}
    for word in words:
        spelling = spelling_of(word, recipe)
        muddle = _best(spelling.parts, salt, taken, suitable)
        taken.add(_key(muddle))
        muddles.append(spelling._replace(parts=muddle).text)
    return muddles


def _best(parts: _Muddle, salt: str, taken: set[str], suitable: Suitable) -> _Muddle:
    """The first without a fault, or else the one with the least grave. Never a rude one."""
    best, least = parts, (True, True, True, True)
    for muddle in _muddles(parts, salt):
        letters = [letter for part in muddle for letter in part]
        is_rude_either_way = not suitable.either_way(letters)
        if is_rude_either_way and not suitable.forwards(letters):
            continue
        has_part_unmoved = any(
            a == b and len(set(a)) > 1 for a, b in zip(muddle, parts, strict=True)
        )
        faults = (muddle == parts, _key(muddle) in taken, has_part_unmoved, is_rude_either_way)
        if faults < least:
            best, least = muddle, faults
        if not any(faults):
            break
    return best


def _muddles(parts: _Muddle, salt: str) -> Iterator[_Muddle]:
    for attempt in range(_ATTEMPTS):
        yield tuple(_reordered(part, f"{salt}{''.join(part)} {attempt}") for part in parts)


def _reordered(letters: Letters, seed: str) -> Letters:
    def rank(index: int) -> bytes:
        return hashlib.sha256(f"{seed} {index}".encode(errors="replace")).digest()

    return tuple(letters[index] for index in sorted(range(len(letters)), key=rank))


def _key(muddle: _Muddle) -> str:
    return "".join(fold_loosely(letter) for part in muddle for letter in part)
