"""What is kept of a work that was printed, and what can be made of several such."""

from collections.abc import Iterable
from dataclasses import replace

from wordsearch_engine.document.document import Document, Opened
from wordsearch_engine.document.sheet_settings import KeyPlace, KeyStyle, SheetSettings
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import word_key
from wordsearch_engine.play import Progress


def keepsake(work: Work) -> Work:
    """Only the lists that were printed, and with their keys."""
    lists = (work.word_list,) if work.order.current_only else work.lists
    design = replace(work.design, sheet=_with_key(work.design.sheet))
    work = replace(work, lists=lists, design=design, current=0)
    return work.with_documents(map(_unmarked, work.documents))


def _unmarked(document: Document) -> Document:
    if isinstance(document, Opened):
        document = replace(document, picture=None)  # A photographed sheet may show a pupil's name.
    return replace(document, sheet=_with_key(document.sheet), progress=Progress())


def _with_key(sheet: SheetSettings) -> SheetSettings:
    is_halved = sheet.key in (KeyPlace.ONLY, KeyPlace.NONE)
    return replace(sheet, key=KeyPlace.APPENDED) if is_halved else sheet


def as_pupils_see_it(work: Work) -> Work:
    """Equal for two works that differ only in how their keys are printed."""

    def plain(sheet: SheetSettings) -> SheetSettings:
        return replace(sheet, key=KeyPlace.NONE, key_style=KeyStyle.CAPSULES, keys_per_page=1)

    work = replace(work, design=replace(work.design, sheet=plain(work.design.sheet)))
    return work.with_documents(replace(each, sheet=plain(each.sheet)) for each in work.documents)


def words_of(works: Iterable[Work]) -> tuple[Entry, ...]:
    """Each word once, as it was first spelled, with the first clue that it was given."""
    found: dict[str, Entry] = {}
    for entry in (entry for work in works for words in work.lists for entry in words.entries):
        key = word_key(entry.word)
        first = found.get(key, entry)
        found[key] = replace(
            first,
            clue=first.clue or entry.clue,
            sentence=first.sentence or entry.sentence,
            picture=entry.picture if first.picture is None else first.picture,
        )
    return tuple(found.values())
