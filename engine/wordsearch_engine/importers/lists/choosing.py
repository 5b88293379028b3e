"""Trying every reading on a part of a file, and saying how sure the winner is."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wordsearch_engine.importers.lists.lines import Kind, Line
from wordsearch_engine.importers.lists.proposal import EVERY_COLUMN, Choices, Proposal
from wordsearch_engine.importers.lists.readings import READINGS
from wordsearch_engine.importers.lists.scoring import is_patchy, odd_ones, score, unused_share
from wordsearch_engine.importers.lists.shapes import share
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.table import cell_of
from wordsearch_engine.importers.lists.wording import shortened
from wordsearch_engine.model.translation import tr

BY_COLUMN = ("columns", "side-by-side", "pairs", "stacked")
"""The readings in which the columns of words and clues can be chosen."""
_CLOSE = 0.06
"""A rival that scores within this of the best is worth a mention."""
_POOR = 0.6
_MUCH_UNUSED = 0.5
_A_REMARK = 80
"""So many unused characters are no cause for doubt, however short the list."""
_PROSE = 0.85
"""What a text wholly of sentences scores as prose, which a good list of clues beats."""
_SENTENCE = re.compile(r"(?<![^.!?])[^.!?]{20,}+[.!?]")


@dataclass(frozen=True)
class Choice:
    name: str
    proposal: Proposal
    readings: tuple[str, ...]
    """The one taken, and then the others from best to worst."""
    is_doubtful: bool
    columns: tuple[str, ...]
    prose: str


class _Candidate(NamedTuple):
    name: str
    proposal: Proposal
    support: float
    points: float


def choose(source: Source) -> Choice | None:
    sample = source.sample()
    candidates = _candidates(sample)
    if not candidates:
        return None
    allowed = [each for each in candidates if _fits(each.name, sample)] or candidates
    best = allowed[0]
    out = best.proposal
    rival = next((x for x in allowed if set(x.proposal.entries) != set(out.entries)), None)
    if best.name == "words" and (tail := source.plain_tail):
        out.add_words(tail)
    elif sample is not source:
        out = Proposal()
        READINGS[best.name].propose(source, out)
    is_doubtful = _add_doubts(source, out, best, rival)
    others = [each.name for each in candidates if each is not best and each.proposal.entries]
    prose = "\n".join(source.texts) if _is_prose(source, sample, candidates[0]) else ""
    columns = _columns(source) if out.rows is source.table.rows else ()
    return Choice(source.name, out, (best.name, *others), is_doubtful, columns, prose)


def _add_doubts(source: Source, out: Proposal, best: _Candidate, rival: _Candidate | None) -> bool:
    """Says what may be wrong with the reading, and answers whether that calls for the review."""
    is_our_choice = source.choices == Choices()
    if is_our_choice and (doubt := _doubt(out)):
        out.guesses.insert(0, doubt)
        return True
    is_close = rival is not None and best.points - rival.points < _CLOSE
    if rival and (out.is_unsure or (is_close and not (out.guesses or source.wants_sections))):
        guess = tr(
            "This was read as “{reading}”, but may be “{other}”.",
            reading=READINGS[best.name].label(),
            other=READINGS[rival.name].label(),
        )
        out.guesses.append(guess)
    if odd := odd_ones(out):
        words = shortened(", ".join(dict.fromkeys(f"“{x.word}”" for x in odd[:3])), 100)
        out.guesses.append(tr("Unlike the rest, and so perhaps misread: {words}", words=words))
        out.is_unsure |= best.name != "words"
    return out.is_unsure and is_our_choice


def _is_prose(source: Source, sample: Source, best: _Candidate) -> bool:
    if best.name == "stacked" and best.support > 1 and not best.proposal.is_unsure:
        return False
    if source.separator not in ("", ",", ";", "  ") and len(sample.rows) > 3:
        return False
    if len(sample.lines) > 3 and share(sample.lines, lambda line: line.pair) > 0.7:
        return False
    return best.points < _PROSE * _sentence_share(sample.lines)


def _candidates(source: Source) -> list[_Candidate]:
    """Every reading that applies, best first."""
    found = []
    for name, reading in READINGS.items():
        proposal = Proposal()
        support = reading.propose(source, proposal)
        if support and (proposal.entries or proposal.skipped):
            found.append(_Candidate(name, proposal, support, support * score(proposal)))
    return sorted(found, key=lambda candidate: -candidate.points)


def _holds_no_list(source: Source) -> bool:
    """Only column names or only comments, which a lax reading would take for words."""
    if source.table.names and not source.table.body:
        return True
    return bool(source.texts) and all(x.startswith("#") for x in source.texts if x.strip())


def _fits(name: str, source: Source) -> bool:
    """Whether a reading can do as the teacher asks."""
    choices = source.choices
    if choices.reading is not None:
        return name == choices.reading
    if _holds_no_list(source):
        return name == ("columns" if source.table.names else "words")
    if choices.word_column == EVERY_COLUMN:
        return name in ("cells", "topic-columns")
    if choices.word_column is not None or choices.clue_column is not None:
        return name in BY_COLUMN
    return choices.split_spaces is None or choices.split_spaces == (name == "spaces")


def _doubt(proposal: Proposal) -> str:
    if len(proposal.entries) + len(proposal.skipped) < 4:
        return ""
    if unused_share(proposal) > _MUCH_UNUSED and proposal.unused > _A_REMARK:
        return tr("Much of this was not used; check the words.")
    is_poor = score(proposal) < _POOR or is_patchy(proposal)
    return tr("This list was hard to read; check the words.") if is_poor else ""


def _sentence_share(lines: list[Line]) -> float:
    """How much of a text is sentences that run on, within a line or from one to the next."""
    filled = [line.typed.strip() for line in lines if line.kind is not Kind.FRAME]
    text = " ".join(filled)[:20_000]
    words = sum(len(line.split()) < 3 for line in filled)
    is_listed = words > 3 and 3 * words > len(filled)
    if len(text) < 100 or is_listed or all(len(x) < 80 and x[-1] in ".!?" for x in filled):
        return 0
    sentences = [x for x in _SENTENCE.findall(text) if x.count(" ") > 3 + 2 * x.count(",")]
    return sum(len(x) for x in sentences if len(x) < 600) / len(text) if len(sentences) > 1 else 0


def _columns(source: Source) -> tuple[str, ...]:
    table = source.table
    labels = {c.index: cell_of(table.names, c.index) or c.cells[0] for c in table.columns}
    return tuple(labels.get(index, "") for index in range(max(labels, default=-1) + 1))
