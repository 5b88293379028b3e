"""A word on one line and its meaning on the next, as flash cards are copied."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.cards import label_of
from wordsearch_engine.importers.lists.lines import FIELD, Kind, Line
from wordsearch_engine.importers.lists.proposal import Proposal
from wordsearch_engine.importers.lists.readings.pairs import add_cards
from wordsearch_engine.importers.lists.shapes import (
    are_translations,
    are_unlike,
    is_run,
    is_sentence,
    mean,
    share,
    wordiness,
)
from wordsearch_engine.importers.lists.source import Source

Card = list[Line]
_JUDGED = 60
_ASIDE = re.compile(r"/[^/]+/|\[[^]]+\]|\([^)]+\)|[_*]")


def stacked(source: Source, out: Proposal) -> float:
    """Tries each sign of where a card begins, and takes the one that gives the best cards."""
    lines = _without_grammar([line for line in source.lines if any(map(str.isalnum, line.text))])
    options = [_cards(lines, starts) for starts in dict.fromkeys(map(frozenset, _starts(lines)))]
    support, cards = max(((_support(cards), cards) for cards in options), key=itemgetter(0))
    if not support:
        return 0
    cards = [list(map(replace, card)) for card in cards]  # Other readings share the lines.
    _mark_titles(cards)
    add_cards(source, out, [line for card in cards for line in _joined(card)])
    out.is_unsure = not _are_plainly_cards([card for card in cards if len(card) > 1])
    return support


def _without_grammar(lines: list[Line]) -> list[Line]:
    """A line of "noun" or "/kæt/" is no meaning, unless the list is about grammar."""
    grammar = {x for x in lines if len(x.text) < 60 and _is_grammar(x.text)}
    if grammar & set(lines[:1]) or share(lines, lambda x: x in grammar and x.text.isalpha()) >= 0.4:
        return lines
    return [line for line in lines if line not in grammar]


def _is_grammar(text: str) -> bool:
    rest = _ASIDE.sub(" ", text).strip(" .")
    return not rest or wording.is_part_of_speech(rest)


def _mark_titles(cards: list[Card]) -> None:
    """Those that stand alone before the first whole card, and are not marked as it is."""
    first = next(number for number, card in enumerate(cards) if len(card) > 1)
    for number, (title,) in enumerate(cards[:first]):
        if title.kind is not Kind.ITEM:
            continue
        if title.is_capitalised or title.text[0].isdecimal():
            title.kind = Kind.REMARK if number else Kind.HEADING
        elif title.lead != cards[first][0].lead and not _may_be_entry(title):
            title.kind = Kind.REMARK


def _may_be_entry(line: Line) -> bool:
    return line.text.isalpha() or (line.pair is not None and not FIELD.match(line.text))


def _are_plainly_cards(cards: list[Card]) -> bool:
    """Whether markers or gaps show where each begins, and not only the look of the words."""
    leads = {(card[0].lead, card[1].lead) for card in cards}
    word, meaning, *_ = cards[0]
    if len(leads) == 1 and meaning.lead not in ("", word.lead):
        return True
    if all(card[0].lead.startswith(("#", "**", "1")) for card in cards):
        return True
    return _are_set_off(cards) and max(map(len, cards)) == 2


def _starts(lines: list[Line]) -> Iterator[set[Line]]:
    """A gap, a kind of marker, every other line, or a short line over a long one."""
    yield {line for line in lines if line.after_gap}
    for lead, _ in Counter(line.lead for line in lines).most_common(4):
        yield {line for line in lines if line.lead == lead}
    listed = [line for line in lines if line.kind is Kind.ITEM]
    for turns in (lines, listed):
        yield set(turns[len(turns) % 2 :: 2])
    yield {line for line, below in pairwise(lines) if _is_word_over(line.text, below.text)}


def _is_word_over(text: str, below: str) -> bool:
    longer_by = below.count(" ") - text.count(" ") + below.endswith(".")
    is_word = text.count(" ") < 4 and text[0].isalpha() and not text.endswith(".")
    return is_word and longer_by > 1 and share(below.split()[1:], str.islower) > 0.6


def _cards(lines: list[Line], starts: frozenset[Line]) -> list[Card]:
    """Each word with the lines under it. Titles and prefaces stand alone."""
    cards: list[Card] = []
    for line in lines:
        top = cards[-1][0] if cards else None
        is_title = line.lead.startswith("#") or wording.is_numbered_heading(line.text)
        is_inner = top and "#" in top.lead and line.lead.count("#") > top.lead.count("#")
        if top in starts and line not in starts and (is_inner or not is_title):
            cards[-1].append(line)
        else:
            cards.append([line])
    return cards


def _support(cards: list[Card]) -> float:
    cards = cards[:_JUDGED]
    full = [card for card in cards if len(card) > 1]
    if len(full) < 2:
        return 0
    words, clues = [card[0].text for card in full], [card[1].text for card in full]
    are_foreign = share(full, lambda card: len(card) == 2) > 0.8 and are_translations(words, clues)
    is_reversed = wordiness(words) > wordiness(clues) + 2
    is_set_off = _are_set_off(full) and share(full, _rhymes) < 0.7
    fits = [_fit(card, are_foreign, is_reversed, is_set_off and len(full) > 2) for card in full]
    if share(fits, lambda fit: fit > 1) <= 0.75:
        return 0.6 * mean(fits)
    is_chance = len(full) < 3 and not is_set_off and full[0][0].lead == full[0][1].lead
    return mean(fits) * (1 - 0.3 * _misfits(cards, full) / len(cards)) * (0.8 if is_chance else 1)


def _misfits(cards: list[Card], full: list[Card]) -> int:
    """Words with no meaning, words under a meaning, and cards marked unlike the rest."""
    strays = sum(not rest and line.kind is Kind.ITEM for line, *rest in cards[1:])
    strays += sum(line.text.isalpha() for card in full for line in card[2:])
    return strays + len(full) - max(Counter(card[0].lead for card in full).values())


def _fit(card: Card, is_foreign: bool, is_reversed: bool, is_set_off: bool) -> float:
    """How like a word and its meaning these lines are, rather than a heading and its words."""
    word, clue = (card[-1], card[0]) if is_reversed else (card[0], _meaning(card))
    is_indented = clue.lead != word.lead
    if is_indented and _is_marked_as_meaning(card, word, clue):
        return 1.2
    if word.kind is Kind.FRAME or word.pair or word.text.count(" ") > 6:
        return 0.4
    if _may_be_section(card, word, clue):
        return 0.5
    if is_foreign or (are_unlike([word.text], [clue.text]) and not is_run(clue.text)):
        return 1.12
    return 1.03 if is_indented or (is_set_off and len(card) == 2) else 0.75


def _is_marked_as_meaning(card: Card, word: Line, clue: Line) -> bool:
    is_quoted = clue.lead.strip() in (">", ":") and (len(card) < 5 or is_sentence(clue.text))
    return is_quoted or (_is_labelled(clue) and not word.pair)


def _may_be_section(card: Card, top: Line, below: Line) -> bool:
    heads_words = len(card) > 2 and wordiness([line.text for line in card[1:]]) < 2.2
    is_entry = below.pair is not None and below.pair[0].count(" ") < 3
    is_paragraph = below.text.count(" ") > 25 and ". " in below.text
    return heads_words or is_paragraph or is_entry or wording.speaks_of_words(top.text)


def _are_set_off(cards: list[Card]) -> bool:
    return share(cards[1:], lambda card: card[0].after_gap and not card[1].after_gap) > 0.8


def _rhymes(card: Card) -> bool:
    """Whether two words share a spelling pattern, as "rain" and "pain" do."""
    first, second = card[0].text, card[1].text
    return first[:2] == second[:2] or first[-2:] == second[-2:]


def _is_labelled(line: Line) -> bool:
    return bool(line.pair and wording.column_role(label_of(line)))


def _meaning(card: Card) -> Line:
    """The line that is labelled as the meaning, or else the first."""
    labelled = (
        x for x in card[1:] if x.pair and wording.column_role(label_of(x)) is wording.Role.CLUE
    )
    return next(labelled, card[1])


def _joined(card: Card) -> list[Line]:
    """The word with its meaning, and then any further lines as notes."""
    word, *below = card
    if not below:
        return [replace(word, pair=None)]
    line = _meaning(card)
    below.remove(line)
    clue = line.pair[1] if line.pair and _is_labelled(line) else line.text.lstrip("-–:=• ")
    while below and below[0].text[:1].islower() and not clue.endswith(".") and not below[0].pair:
        clue += " " + below.pop(0).text
    rest = [replace(line, kind=Kind.NOTE, pair=None) for line in below]
    return [replace(word, kind=Kind.ITEM, pair=(word.text, clue)), *rest]
