"""Gathering the lines that belong to one word: its wrapped meaning, its labels and its notes."""

from collections import Counter
from itertools import pairwise

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import unwrap
from wordsearch_engine.importers.lists.lines import Kind, Line, items_of
from wordsearch_engine.importers.lists.wording import Role


def is_cut(line: Line) -> bool:
    """Whether the edge of a page may have ended this line."""
    return len(line.typed) > 30 and line.text[-1:] not in ".!?"


def unwrapped(lines: list[Line]) -> list[Line]:
    """The lines, with each meaning that runs on made whole."""
    tails = {x for above, x in pairwise(lines) if is_cut(above) and not x.pair}
    is_wrapped = len(tails) > 1 and any(" " in x.text and not x.is_capitalised for x in tails)
    kept = lines[:1]
    for above, line in pairwise(lines):
        card = kept[-1]
        if card.pair and _runs_on(card, above, line, is_wrapped):
            card.pair = (card.pair[0], f"{card.pair[1]} {line.typed.strip()}")
        else:
            kept.append(line)
    return kept


def _runs_on(card: Line, above: Line, line: Line, is_wrapped: bool) -> bool:
    """Whether the line goes on with the meaning that the card began."""
    if line.is_marked or line.kind is Kind.COMMENT:
        return False
    is_indented = line.indent > card.indent
    if line.pair:
        is_rest = _dangles(above) or (is_indented and is_cut(above))
        return is_rest and _is_lesser(line, card) and not line.after_gap
    is_attached = is_indented or (_may_go_on(line, card) and line.text.count(" ") > 3)
    if line.after_gap:
        return (is_attached and _is_lesser(line, card)) or (_is_lower(line) and _dangles(above))
    return is_attached or (is_cut(above) and _finishes(card, above, line, is_wrapped))


def _finishes(card: Line, above: Line, line: Line, is_wrapped: bool) -> bool:
    """Whether a line with no sign of its own is the rest of a cut one."""
    if _dangles(above) or (line.text.endswith(".") and len(above.typed) > 40):
        return True
    if is_wrapped and (is_cut(line) or len(above.typed) > 70):
        return True
    return _may_go_on(line, card) and (is_wrapped or _is_lesser(line, card) or card.is_marked)


def _is_lower(line: Line) -> bool:
    return line.text[:1].islower()


def _is_lesser(line: Line, card: Line) -> bool:
    return _is_lower(line) and card.text[:1].isupper()


def _may_go_on(line: Line, card: Line) -> bool:
    """ "to come" under "to go" is another entry."""
    opening = line.text.partition(" ")[0]
    is_twin = wording.is_link(opening) and card.text.startswith(opening + " ")
    return _is_lower(line) and not is_twin


def _dangles(line: Line) -> bool:
    last = line.typed.rpartition(" ")[2]
    return is_cut(line) and (wording.is_link(last) or last.endswith(","))


def label_of(line: Line) -> str:
    return unwrap(line.pair[0]).lower().rstrip("0123456789 ") if line.pair else ""


def _labels(items: list[Line]) -> set[str]:
    """What stands before the sign on card after card, such as "Example", is no word."""
    names = list(map(label_of, items))
    counts = Counter(filter(None, names))
    cards = len(items) - sum(count for count in counts.values() if count > 1)
    senses = {name for name, below in pairwise(names) if name == below}
    labels = set()
    for label, count in counts.items():
        is_regular = count == cards or (count > 2 and 3 * count >= cards)
        if count > 1 and (wording.column_role(label) or (is_regular and label not in senses)):
            labels.add(label)
    return labels | _rarer_labels(names, labels)


def _rarer_labels(names: list[str], labels: set[str]) -> set[str]:
    """Known by their names, and by following a label or beginning like one."""
    after = {x for above, x in pairwise(names) if above in labels and wording.is_aside(x)}
    longer = {x for x in names if " " in x and x.split()[0] in labels and wording.column_role(x)}
    return after | longer


def gathered(lines: list[Line]) -> list[Line]:
    """The lines, with a labelled meaning beside its word and the other labels as notes."""
    labels = _labels(items_of(lines))
    kept: list[Line] = []
    card: Line | None = None
    for line in lines:
        if card and not card.pair and (meaning := _meaning(card, line, labels)):
            card.kind, card.pair = Kind.ITEM, (card.text, meaning)
            continue
        if label_of(line) in labels or (card and card.pair and _is_under(card, line)):
            line.kind = Kind.NOTE
        kept.append(line)
        card = card if line.kind is Kind.NOTE else line
    return kept


def _meaning(card: Line, line: Line, labels: set[str]) -> str:
    """What this line gives as the meaning of a word that has none on its own line."""
    if not line.pair:
        is_awaited = card.typed.endswith(":") and " " not in card.text and not line.after_gap
        return line.text if is_awaited and line.text.count(" ") > 3 else ""
    is_meaning = label_of(line) in labels and wording.column_role(label_of(line)) is not Role.OTHER
    return line.pair[1] if is_meaning and any(map(str.isalpha, line.pair[1])) else ""


def _is_under(card: Line, line: Line) -> bool:
    """Whether this is an example or the like: a sentence or an inner bullet just below its word."""
    is_inner = line.is_marked and (
        line.indent > card.indent + 1
        or not (card.is_marked or line.pair or line.text.count(" ") < 2)
    )
    is_sentence = not line.pair and " " in line.text and line.text.rstrip('"”')[-1:] == "."
    is_example = is_inner or (is_sentence and not (line.is_marked and card.is_marked))
    return is_example and card.kind is Kind.ITEM and not line.after_gap
