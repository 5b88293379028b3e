"""From each format to the next."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from wordsearch_engine.document.book import BOOKLET
from wordsearch_engine.document.order import Order, at_three_levels
from wordsearch_engine.model.notices import PROSE
from wordsearch_engine.storage import version_1, version_2, version_3
from wordsearch_engine.storage.alike import alike


def work_from_version_1(old: version_1.Document) -> version_2.Work:
    """A work of one puzzle, which holds all of its own settings."""
    pictures: dict[str, bytes] = {}
    sheet: dict[str, Any] = asdict(old.sheet)
    if old.sheet.logo is not None:
        pictures["logo"], sheet["logo"] = old.sheet.logo, "logo"
    scan = None
    if old.picture:
        pictures["scan"], scan = old.picture.image, version_2.Scan("scan", old.picture.centres)
    recipe: dict[str, Any] = asdict(old.recipe)
    recipe["entries"] = [version_2.Entry(**asdict(entry)) for entry in old.recipe.entries]
    document = version_2.Document(
        kind="opened" if old.imported else "made",
        recipe=version_2.Recipe(**recipe),
        sheet=version_2.Sheet(**sheet),
        puzzle=_puzzle(old.puzzle) if old.puzzle else None,
        progress=old.progress,
        picture=scan,
    )
    return version_2.Work([document], pictures=pictures)


def _puzzle(old: version_1.Puzzle) -> version_2.Puzzle:
    puzzle: dict[str, Any] = asdict(old)
    puzzle["notices"] = [version_2.Notice(PROSE, n.word, {"text": n.message}) for n in old.notices]
    return version_2.Puzzle(**puzzle)


def work_from_version_2(old: version_2.Work) -> version_3.Work:
    """Each puzzle is a list with one word search."""
    work = alike(replace(old, pictures={}), version_3.Work)
    work.pictures = old.pictures
    if work.design.recipe.message_fit is UNSET:
        work.design.recipe.message_fit = "first"
    if old.book is None and len(old.puzzles) > 1:
        work.book = alike(BOOKLET, version_3.Book)
    if old.order.differentiated:
        work.order = alike(at_three_levels(alike(old.order, Order)), version_3.Order)
    return work
