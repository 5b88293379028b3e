"""Sets of sheets that are ready for any list."""

from dataclasses import replace
from typing import NamedTuple

from wordsearch_engine.document.document import Made
from wordsearch_engine.document.edits import with_recipe
from wordsearch_engine.document.sheet_edits import Kind, with_sheets_like
from wordsearch_engine.document.sheet_settings import Pictures, WordBank
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_sheet_settings
from wordsearch_engine.model.recipe import Level
from wordsearch_engine.model.translation import tr

SPELLING_TEST = Kind("practice", (("kind", "test"),))


class Pack(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    for_beginners: bool = False
    """It sets the Starter level, lower case and pictures."""


def ready_packs() -> list[Pack]:
    def kinds(*sheets: str | Kind) -> tuple[Kind, ...]:
        return tuple(Kind(sheet) if isinstance(sheet, str) else sheet for sheet in sheets)

    by_pictures, by_clues = Kind("match", pictures=Pictures.ONLY), Kind(bank=WordBank.CLUES)
    return [
        Pack(
            tr("Spelling week"),
            kinds("practice", "wordsearch", "missing-letters", "gap-fill", SPELLING_TEST),
        ),
        Pack(
            tr("Early readers"),
            kinds("practice", by_pictures, "wordsearch", "missing-letters", "bingo"),
            for_beginners=True,
        ),
        Pack(tr("Vocabulary revision"), kinds("match", "crossword", "gap-fill", by_clues)),
        Pack(tr("New language"), kinds("match", "wordsearch", "scramble", "crossword", "cards")),
    ]


def pack_of(work: Work, name: str) -> Pack:
    """The current list's sheets, to be used again with other words."""
    kinds = []
    for sheet in work.word_list.sheets:
        is_own = sheet.sheet.pictures is not work.design.sheet.pictures
        kinds.append(Kind.of(sheet)._replace(pictures=sheet.sheet.pictures if is_own else None))
    return Pack(name, tuple(kinds))


def with_pack(work: Work, pack: Pack) -> Work:
    if pack.for_beginners:
        work = _for_beginners(work)
    return with_sheets_like(work, pack.kinds)


def _for_beginners(work: Work) -> Work:
    if work.document.sheet.pictures is Pictures.OFF:
        work = with_sheet_settings(work, pictures=Pictures.BESIDE)
    current, first = work.current, work.start_of(work.current_list)
    for number, sheet in enumerate(work.word_list.sheets, first):
        if isinstance(sheet, Made) and not sheet.is_hand_made:
            recipe = replace(sheet.recipe, level=Level.STARTER, lower_case=True)
            recipe = replace(recipe, directions=None, crossings=None)
            work = replace(work, current=number).with_document(with_recipe(sheet, recipe))
    return replace(work, current=current)
