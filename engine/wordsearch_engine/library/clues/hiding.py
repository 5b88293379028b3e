"""Keeping a sheet's answers out of its clues and sentences, with as few blanks as may be."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wordsearch_engine.model.giveaways import GAP, OTHER_GAP, blank_answers

# What a clue can say instead, or do without.
_STAND_INS = {
    **dict.fromkeys(("a", "an", "the"), ""),
    "and": "&",
    "or": "/",
    "big": "large",
    "large": "big",
    "small": "little",
    "someone": "somebody",
    "very": "really",
}
_REPLACEABLE = re.compile(rf"^To |(?<![\w\"-])(?:{'|'.join(_STAND_INS)}) ", re.IGNORECASE)
# No sentence can be read without these, and one that is seen there answers nothing.
_GRAMMAR = """
    a am an and are as at be but by can did do for from had has have he her him his i if in into is
    it its me my no not of on or our out she so that the their them there they this to up us was we
    were what when will with you your
"""
_GRAMMAR_WORDS = frozenset(_GRAMMAR.split())
_BLANK = re.compile(r"_{2,}|(?<!\w)_(?!\w)")


def reworded(clue: str, answers: frozenset[str]) -> str:
    """A dictionary clue without those of its small words that are answers, given in lower case."""

    def stand_in(found: re.Match[str]) -> str:
        word = found[0].strip().lower()
        return f"{_STAND_INS.get(word, '')} ".lstrip() if word in answers else found[0]

    text = _REPLACEABLE.sub(stand_in, clue)
    return text[:1].upper() + text[1:] if clue[:1].isupper() else text


@lru_cache(maxsize=4096)
def hidden_in_clue(clue: str, word: str, answers: tuple[str, ...], language: str) -> str:
    """With GAP for its own word, and OTHER_GAP for the other answers."""
    return blank_answers(blank_answers(clue, [word], language), answers, language, OTHER_GAP)


@lru_cache(maxsize=4096)
def hidden_in_sentence(sentence: str, word: str, answers: tuple[str, ...], language: str) -> str:
    """With exactly one GAP, and OTHER_GAP for the answers that it would give away."""
    if not sentence:
        return ""
    before, after = around_gap(sentence, word, language) or (f"{sentence} ", "")

    def hide(side: str) -> str:
        side = blank_answers(_BLANK.sub(OTHER_GAP, side), [word], language, OTHER_GAP)
        return blank_answers(side, _telling(answers), language, OTHER_GAP, whole=True)

    return hide(before) + GAP + hide(after)


def filled_in(sentence: str, word: str) -> str:
    """With the word in its blank, if it has one."""
    return _BLANK.sub(lambda gap: word if gap.start() else word[:1].upper() + word[1:], sentence, 1)


def around_gap(sentence: str, word: str, language: str) -> Sequence[str]:
    """The text before and after the blank or, failing that, the word. Empty if it has neither."""
    own = re.escape(word)
    for pattern in (_BLANK.pattern, rf"(?<!\w){own}(?!\w)", rf"(?<!\w){own}(?=(?:e?s|e?d|ing)\b)"):
        if found := re.search(pattern, sentence, re.IGNORECASE):
            return sentence[: found.start()], sentence[found.end() :]
    before, gap, after = blank_answers(sentence, [word], language).partition(GAP)
    return (before, after) if gap else ()


@lru_cache(maxsize=16)
def _telling(answers: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(answer for answer in answers if answer.casefold() not in _GRAMMAR_WORDS)
