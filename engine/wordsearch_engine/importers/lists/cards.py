"""Lists that give each word several lines. A card becomes a row, and its lines the cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.shapes import is_latin, is_running_text, pair_of, run_of
from wordsearch_engine.importers.lists.source import Row
from wordsearch_engine.importers.lists.wording import Role

Gather = Callable[[list[Row]], list[Row]]
_Begins = Callable[[list[Row], Row], bool]
"""Given the card so far, whether this line begins another."""
_LABEL = re.compile(
    r"(?:^\**|(?<=[,;|] )|(?<= )(?=[A-Z]\w+:))([^\W\d]+(?: [^\W\d]+){0,2}) ?\d*\**:\** +"
)
_SIGN_AT_END = re.compile(r"(?:\S[:：]|\s[-–—=])\**$")
_SHORTEST_WRAPPED = 40
_INITIALS = {"q": "question", "a": "answer", "w": "word", "d": "definition"}


def ways_to_gather(
    lines: list[Row], are_wanted: bool
) -> Iterator[tuple[str, Gather, list[str] | None]]:
    """The kind of each, and the names of its columns."""
    labels = Counter(x[1].lower() for line in lines for x in _LABEL.finditer(line.text[:300]))
    names = [label for label, count in labels.items() if count > 1 and not _is_lesson(label)]
    names += [x for x in labels if names and x not in names and wording.column_role(x)]
    if names and 3 * sum(labels[name] for name in names) >= len(lines):
        yield (
            "labelled cards",
            partial(_labelled, names),
            ["", *(_INITIALS.get(x, x) for x in names)],
        )
    ways: list[tuple[str, _Begins]] = [
        ("spaced cards", lambda _, line: line.after_gap),
        ("cards", _is_third),
        ("cards", _is_next_word),
        ("nested cards", _is_outer),
    ]
    for lead in {line.lead for line in lines if line.lead.startswith("#")}:
        ways.append(("nested cards", partial(_is_headed, lead)))
    for kind, begins in ways:
        divided = [card.is_divided for card in _stacked(begins, lines)]
        if sum(divided) >= (1 if are_wanted else max(2, len(divided) / 2)):
            yield kind, partial(_stacked, begins), []


def has_late_clues(lines: list[Row]) -> bool:
    """A heading ends in a colon too, but has more than one line under it."""
    rows = with_late_clues(lines)
    pairs = sum(row.is_divided for row in rows)
    return len(rows) < len(lines) and pairs > max(1, len(rows) / 2)


def with_late_clues(lines: list[Row]) -> list[Row]:
    """Words and clues with a sign between them, where the line may break at that sign."""
    rows: list[Row] = []
    for above, line in pairwise(lines[:1] + lines):
        if rows and (_is_late_clue if rows[-1].span == 1 else _is_wrapped)(above, line):
            rows[-1] = _joined(rows[-1], line)
        else:
            rows.append(line)
    return [replace(row, cells=pair_of(row.text) or [row.text]) for row in rows]


def _is_late_clue(above: Row, line: Row) -> bool:
    if line.lead or line.text.startswith((": ", "= ")):
        return not line.lead
    first, *rest = run_of(line.text) or [""]
    is_listed = len(rest) > 1 and first.count(" ") < 2
    is_long = line.text.count(" ") > 3 or line.text.endswith(".")
    is_meaning = is_long and is_running_text(line.text) and not (is_listed or pair_of(line.text))
    is_term = above.text.count(" ") < 5 and not wording.speaks_of_words(above.text)
    return is_meaning and is_term and bool(_SIGN_AT_END.search(above.text))


def _joined(above: Row, line: Row) -> Row:
    typed, text = f"{above.typed} {line.typed}", f"{above.text} {line.text}"
    return replace(above, typed=typed, text=text, span=above.span + line.span)


def _is_lesson(label: str) -> bool:
    return wording.is_division(label) and label != "term"


def _is_title(line: Row) -> bool:
    return line.lead.startswith("#") or wording.is_numbered_heading(line.text)


def _is_third(card: list[Row], line: Row) -> bool:
    """Words and clues on alternate lines, where the clues have no numbers or bullets."""
    return len(card) > 1 or bool(line.lead) or _is_title(card[0]) or _is_title(line)


def _is_next_word(card: list[Row], line: Row) -> bool:
    """A word, after lines that are longer or in another script."""
    first = card[0].text
    is_like = (line.text.count(" ") < 3) and is_latin(line.text) == is_latin(first)
    return is_like and not _is_note(line) and not line.text.endswith(".")


def _is_note(line: Row) -> bool:
    return line.text.lstrip("_*")[:1] in "/[(" or wording.is_part_of_speech(line.text)


def _is_outer(card: list[Row], line: Row) -> bool:
    first = card[0]
    is_inner = line.indent > first.indent or (line.lead == ">" and first.lead != ">")
    return not (is_inner or (first.lead == "1" and not line.lead))


def _is_headed(lead: str, card: list[Row], line: Row) -> bool:
    return card[0].lead != lead or (line.lead.startswith("#") and len(line.lead) <= len(lead))


def _stacked(begins: _Begins, lines: list[Row]) -> list[Row]:
    cards: list[list[Row]] = []
    for line in lines:
        if cards and not begins(cards[-1], line):
            cards[-1].append(line)
        else:
            cards.append([line])
    return list(map(_card, cards))


def _card(lines: list[Row]) -> Row:
    cells = [line.text for line in lines[:2]]
    for above, line in pairwise(lines[1:]):
        if _is_wrapped(above, line):
            cells[-1] += f" {line.text}"
        else:
            cells.append(line.text)
    lead = "" if len(lines) > 1 else lines[0].lead
    return replace(lines[0], cells=cells, lead=lead, span=len(lines))


def _is_wrapped(above: Row, line: Row) -> bool:
    is_cut = len(above.typed) > _SHORTEST_WRAPPED and above.typed[-1] not in ".!?:"
    is_rest = line.text[:1].islower() or wording.is_link(above.typed.rpartition(" ")[2])
    return is_cut and is_rest and not (line.lead or line.after_gap or pair_of(line.text))


def _labelled(names: list[str], lines: list[Row]) -> list[Row]:
    """Lines such as "Meaning: a bird" fill a column each, and one with no label fills the first."""
    roles = {wording.column_role(_INITIALS.get(name, name)) for name in names}
    opening = 0 if roles <= {None, Role.CLUE, Role.MAYBE_CLUE, Role.OTHER} else 1
    cards: list[Row] = []
    column = 0
    for above, line in pairwise([lines[0], *lines]):
        fields = _fields(line.text, names)
        if not fields and column and len(above.typed) > 60 and not line.after_gap:
            cards[-1].cells[column] += f" {line.text}"
            fields = [(column, "")]
        elif not fields and cards and _is_note(line):
            fields = [(column, "")]
        for column, text in fields or [(0, line.text)]:
            if not cards or (text and column <= opening):
                cards.append(replace(line, cells=[""] * (len(names) + 1), span=0))
            cards[-1].cells[column] = cards[-1].cells[column] or text
        cards[-1].span += 1
    return [replace(card, lead="") if card.is_divided else card for card in cards]


def _fields(text: str, names: list[str]) -> list[tuple[int, str]]:
    """The column and the text of each."""
    labels = [x for x in _LABEL.finditer(text[:300]) if x[1].lower() in names]
    ends = [*(label.start() for label in labels[1:]), None]
    return [
        (names.index(label[1].lower()) + 1, text[label.end() : end].strip(",;| "))
        for label, end in zip(labels, ends, strict=False)
    ]
