"""From labelled rows to entries in sections, with all that was skipped or assumed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.choices import NO_COLUMN, ShownRow, Skipped, Use
from wordsearch_engine.importers.lists.choosing import Candidate
from wordsearch_engine.importers.lists.entries import Item, unwrap
from wordsearch_engine.importers.lists.labelling import Labelled
from wordsearch_engine.importers.lists.markup import plain
from wordsearch_engine.importers.lists.source import Row
from wordsearch_engine.importers.lists.weights import Label
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr

_DOWN_THE_PAGE = ("side-by-side", "topic-columns")


@dataclass
class Gathered:
    lists: dict[int, list[tuple[str, Entry]]] = field(default_factory=dict)
    """Entries with their sections, for each list across the page."""
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def entries(self) -> list[tuple[str, Entry]]:
        return [entry for column in sorted(self.lists) for entry in self.lists[column]]

    def skip(self, text: str, reason: str) -> None:
        self.skipped.append(Skipped(" ".join(text.split()), reason))

    def add(self, item: Item, section: str, column: int) -> None:
        if not item.word.isalpha() or item.notes or len(item.word) > 20:
            for note in item.notes:
                self.skip(note, tr("a note on “{word}”", word=item.word))
            if problem := item.problem:
                self.skip(f"{item.word} {item.clue}", problem)
                return
        if len(forms := item.forms) > 1:
            warning = tr("“{typed}” was read as {words}.", typed=item.word, words=", ".join(forms))
            self.warnings.append(warning)
        self.lists.setdefault(column, []).extend((section, Entry(x, item.clue)) for x in forms)


def gather(candidate: Candidate, tail: Sequence[str] = ()) -> Gathered:
    reading, table, out = candidate.reading, candidate.table, Gathered()
    headings = [x.row for x in candidate.rows if x.label is Label.HEADING]
    has_lessons = sum(wording.is_numbered_heading(row.text) for row in headings) > 1
    is_down = reading.name in _DOWN_THE_PAGE
    section, above, column = "", Label.ENTRY, 0
    titles: list[str] = table.names if reading.name == "topic-columns" else []
    for each in candidate.rows:
        row = each.row
        if each.label is Label.ENTRY:
            if topic := row.cell(reading.topic):
                section = _topic(topic, candidate, out) or section
            for place, item in each.items:
                column = place if is_down else 0
                title = titles[place] if place < len(titles) else ""
                out.add(item, unwrap(title) if title else section, column)
        elif each.label is Label.MORE and (listed := out.lists.get(column)):
            title, entry = listed[-1]
            listed[-1] = title, replace(entry, clue=plain(f"{entry.clue} {row.text}"))
        elif row is table.header:
            out.skip(", ".join(row.filled), tr("column names"))
        elif each.label is Label.HEADING:
            out.skip(row.typed.lstrip("# "), tr("a heading"))
            section = _section(row, section, has_lessons, above is Label.HEADING)
        else:
            out.skip(" ".join(row.filled) if row.span > 1 else row.typed, _reason(each))
        above = each.label
    out.lists.setdefault(0, []).extend((section, Entry(word)) for word in tail)
    unused = [c for c in table.columns if reading.use_of(c.index) is Use.NONE]
    if labels := [c.name or c.cells[0] for c in unused if c.name or not c.is_numbers]:
        names = wording.shortened(", ".join(labels), 100)
        out.warnings.append(tr("These columns were not used: {names}.", names=names))
    return out


def _topic(text: str, candidate: Candidate, out: Gathered) -> str:
    names, column = candidate.table.names, candidate.reading.topic
    if candidate.reading.name == "words":
        out.skip(text, tr("a heading"))
    if text.isdecimal() and column < len(names):
        return f"{names[column]} {text}"
    return (
        "" if text.endswith((" are", " is", " learn", ".")) or text.count(" ") > 7 else unwrap(text)
    )


def _section(row: Row, current: str, has_lessons: bool, follows_heading: bool) -> str:
    """A lesson's number and the topic under it make one name. "Challenge" stays in its lesson."""
    name = unwrap(row.text).strip("[]=~-:： ")
    if len(name) < 2 or name.endswith((".", "!", " are")):
        return current
    if wording.is_numbered_heading(name) or not wording.is_numbered_heading(current):
        return name
    if follows_heading:
        return f"{current.partition(' – ')[0]} – {name}"
    return current if has_lessons else name


def _reason(each: Labelled) -> str:
    if each.row.lead[:1] in ("#", "/"):
        return tr("a comment")
    problems = [item.problem for _, item in each.items]
    return problems[0] if problems and all(problems) else tr("a remark, not a word")


def shown_row(each: Labelled, candidate: Candidate, part: int) -> ShownRow:
    row, reading = each.row, candidate.reading
    is_run = reading.name in ("words", "spaces")
    has_columns = not is_run or reading.features.get("runs in columns", 0) > 1
    use = {Label.HEADING: Use.HEADING, Label.MORE: Use.CLUE, Label.ASIDE: Use.NONE}.get(each.label)
    columns = [column for column, cell in enumerate(row.cells) if cell or not is_run]
    cells = tuple(row.cells[column] for column in columns)
    uses = tuple((use or reading.use_of(x)) if row.cells[x] else Use.NONE for x in columns)
    return ShownRow(cells, uses, each.is_doubtful, part, row.line, row.look, has_columns)


def column_notes(candidate: Candidate) -> list[str]:
    """What was guessed about columns that have no names."""
    reading, table = candidate.reading, candidate.table
    word, clue = next(iter(reading.pairs.items()), (0, NO_COLUMN))
    is_plain = reading.name != "columns" and clue != 0
    if is_plain or any(c.role for c in table.columns) or not table.columns[1:]:
        return []
    if clue != NO_COLUMN:
        note = tr(
            "The words were taken from column {words} and the clues from column {clues}.",
            words=word + 1,
            clues=clue + 1,
        )
    else:
        note = tr("The words were taken from column {words}, with no clues.", words=word + 1)
    return [note] if sum(not c.is_numbers for c in table.columns) > 1 else []
