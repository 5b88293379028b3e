"""Bingo: a card for each pupil, and one sheet for the caller."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import comb, isqrt

from wordsearch_engine.activities.activity import AUTO, Activity, Content, Copies, Option
from wordsearch_engine.activities.clues import clue_texts
from wordsearch_engine.activities.levels import share_of_game, whole_game
from wordsearch_engine.activities.words import (
    answer_list,
    asked_entries,
    chosen_as_written,
    exercise_of,
    shown_pictures,
    shown_word,
    telling_pictures,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.order import LevelRule
from wordsearch_engine.document.sheet_settings import Pictures
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import Cards, Item
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

_SIDE = Option(
    "card",
    tr("Card"),
    ((AUTO, tr("As suits the list")), *((str(n), f"{n} × {n}") for n in (3, 4, 5))),
)
_WORDS_FOR_SIDE = {5: 30, 4: 20, 3: 0}
_SPARE_WORDS = 2
"""Off each card, or every pupil would fill theirs on the same call."""
_TRIES = 30
_FREE = ""


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe, fewest=2)
    calls = Chance(recipe.seed, "calls").shuffled(words_of(whole_game(_in_play(recipe)))[0])
    card = _dealer(tuple(words), _side(recipe, len(words)), recipe.seed).card(recipe.turn)
    return Exercise(tuple(map(Question, calls)), card, recipe.seed, notices)


def _side(recipe: Recipe, words: int) -> int:
    if _SIDE.of(recipe) != AUTO:
        return int(_SIDE.of(recipe))
    return next(side for side, least in _WORDS_FOR_SIDE.items() if words >= least)


def _in_play(recipe: Recipe) -> Recipe:
    if recipe.draw is None:
        return recipe
    return replace(recipe, entries=tuple(chosen_as_written(recipe).entries), draw=None)


class _Dealer:
    """Each card takes the words that have been used least, in a set that no other card has."""

    def __init__(self, words: tuple[str, ...], side: int, seed: int) -> None:
        self._words, self._squares, self._chance = words, side * side, Chance(seed, "bingo")
        most = self._squares - (side == 5)
        self._count = min(most, max(len(words) - _SPARE_WORDS, 2))
        self._uses: Counter[str] = Counter()
        self._sets: set[frozenset[str]] = set()
        self._cards: list[tuple[str, ...]] = []

    def card(self, turn: int) -> tuple[str, ...]:
        while len(self._cards) <= turn:
            hand = self._hand()
            layouts = (self._laid_out(hand) for _ in range(_TRIES))
            self._cards.append(min(layouts, key=lambda c: (c in self._cards, _free_lines(c))))
        return self._cards[turn]

    def _hand(self) -> list[str]:
        if len(self._sets) == comb(len(self._words), self._count):
            self._sets.clear()  # A short list has no more sets, so only the places can differ.
        hand, tries = self._least_used(slack=0), 1
        while frozenset(hand) in self._sets:
            hand, tries = self._least_used(slack=tries // _TRIES), tries + 1
        self._sets.add(frozenset(hand))
        self._uses.update(hand)
        return hand

    def _least_used(self, slack: int) -> list[str]:
        chance = self._chance
        ranks = {w: self._uses[w] + chance.below(slack + 1) for w in chance.shuffled(self._words)}
        return sorted(ranks, key=ranks.__getitem__)[: self._count]

    def _laid_out(self, hand: list[str]) -> tuple[str, ...]:
        """The first free square is the middle one."""
        free = self._squares - len(hand)
        has_middle = bool(free and self._squares % 2)
        squares = self._chance.shuffled([*hand, *[_FREE] * (free - has_middle)])
        if has_middle:
            squares.insert(self._squares // 2, _FREE)
        return tuple(squares)


def _free_lines(card: tuple[str, ...]) -> int:
    """The rows, columns and diagonals that are won before the first call."""
    side = isqrt(len(card))
    rows = [card[at : at + side] for at in range(0, len(card), side)]
    lines = [*rows, *zip(*rows, strict=True), card[:: side + 1], card[side - 1 : -1 : side - 1]]
    return sum(not any(line) for line in lines)


_dealer = lru_cache(maxsize=16)(_Dealer)


def _at_level(recipe: Recipe, rule: LevelRule) -> Recipe:
    """A level takes enough words to fill a card: free squares would mark a pupil out, and win."""
    return share_of_game(_in_play(recipe), rule, fewest=_side(recipe, 0) ** 2 + _SPARE_WORDS)


def _content(document: Document, wording: Wording) -> Content:
    entries, card = asked_entries(document), exercise_of(document).choices
    is_only_pictures = document.sheet.pictures is Pictures.ONLY
    pictures = (telling_pictures if is_only_pictures else shown_pictures)(entries, document)
    squares = {_FREE: Item(wording["free"])}
    for entry, picture in zip(entries, pictures, strict=True):
        text = "" if picture and is_only_pictures else shown_word(entry.word)
        squares[entry.word] = Item(text, picture=picture, answer=entry.word)
    return Content(
        wording["bingo"],
        wording["bingo_task"],
        (Cards(tuple(squares[word] for word in card), columns=isqrt(len(card))),),
        (answer_list([entry.word for entry in entries], clue_texts(entries, document)),),
        read_out=wording["caller"],
    )


def _fields(document: Document) -> dict[str, object]:
    squares = [word or None for word in exercise_of(document).choices]
    side = isqrt(len(squares))
    return {"cells": [squares[at : at + side] for at in range(0, len(squares), side)]}


ACTIVITY = Activity(
    tr("Bingo"),
    tr("A different card for each pupil, and a sheet for the caller."),
    _make,
    _content,
    _fields,
    (_SIDE,),
    _at_level,
    Copies.DEALT,
)
