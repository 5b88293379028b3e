"""One sheet's blocks as the values that the page's script plays and prints."""

import tomllib
from functools import cache, lru_cache
from typing import TypeVar

from wordsearch_engine.exporters.web.look import Wardrobe
from wordsearch_engine.layout.blocks import (
    Block,
    Cells,
    Footer,
    Instruction,
    Item,
    Items,
    KeyEntry,
    ListKind,
    MessageAnswer,
    MessageBlanks,
    NameLines,
    Note,
    cells_in,
)
from wordsearch_engine.layout.outline import REACH, Loop, outline_of
from wordsearch_engine.layout.printable import printable
from wordsearch_engine.layout.sheet import Sheet, pupil_blocks
from wordsearch_engine.library.pictures import picture_name
from wordsearch_engine.model.text import is_right_to_left
from wordsearch_engine.solver.search import find_words
from wordsearch_resources import resource

_Block = TypeVar("_Block", bound=Block)

# From the outermost cells to the edge of the board, in cells.
_MARGIN = 0.15
_SHAPE_MARGIN = REACH + 0.1


@cache
def _player_wordings() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("player", "wording.toml").read_text("utf-8"))


def player_wording(sheet: Sheet) -> dict[str, str]:
    """In the language of the sheet's instructions, which runs its own way whatever the words do."""
    language = sheet.wording_language if sheet.wording_language in _player_wordings() else "en"
    wording = _player_wordings()[language]
    return wording | {
        "language": language,
        "direction": _direction(is_right_to_left([wording["help"]])),
        "bonus_count": sheet.wording.bonus_count,
    }


def puzzle_values(sheet: Sheet, wardrobe: Wardrobe) -> dict[str, object]:
    blocks = pupil_blocks(sheet)
    listing = _first(blocks, Items("", (), ListKind.WORDS))
    message = _first(blocks, MessageBlanks("", ()))
    footer = _first(blocks, Footer("", ""))
    items = {item.answer: item for item in listing.items}
    key = cells_in(sheet.key)
    assert key
    return {
        "title": sheet.title,
        "pupil": sheet.pupil,
        "fields": [[field.label, field.value] for field in _first(blocks, NameLines(())).fields],
        "code": footer.code,
        "task": sheet.screen_instruction,
        "heading": listing.heading if listing.items else sheet.wording.words,
        "language": sheet.language,
        "direction": _direction(is_right_to_left(entry.word for entry in key.answers)),
        "wording": player_wording(sheet),
        "look": wardrobe.look(sheet),
        "rows": ["\t".join(letter or "" for letter in row) for row in key.grid.cells],
        "outline": _outline(key),
        "margin": _SHAPE_MARGIN if key.grid.is_shaped else _MARGIN,
        "words": [
            _word(entry, items.get(entry.word), listing.kind, sheet, wardrobe)
            for entry in key.answers
        ],
        "places": _places(key, sheet),
        "message": _first(list(sheet.key), MessageAnswer("")).text,
        "messageCells": key.message_cells,
        "paper": {
            "instruction": _first(blocks, Instruction("")).text,
            "heading": listing.heading,
            "bonus": _first(blocks, Note("")).text,
            "message": message.prompt,
            "messageBlanks": message.blanks,
            "footer": footer.text,
        },
    }


def _first(blocks: list[Block], default: _Block) -> _Block:
    return next((block for block in blocks if isinstance(block, type(default))), default)


def _direction(right_to_left: bool) -> str:
    return "rtl" if right_to_left else "ltr"


def _word(
    entry: KeyEntry, item: Item | None, kind: ListKind, sheet: Sheet, wardrobe: Wardrobe
) -> dict[str, object]:
    shown = item or Item("")
    is_drawing = isinstance(shown.picture, str)
    return {
        "answer": printable(entry.word),
        "bonus": entry.bonus,
        "listed": item is not None,
        "number": shown.number,
        "text": shown.text,
        "isClue": kind is ListKind.CLUES,
        "blanks": shown.blanks,
        "picture": wardrobe.art(shown.picture, sheet) if shown.picture else None,
        "pictureName": picture_name(str(shown.picture), sheet.language) if is_drawing else "",
        "writingRoom": shown.writing_room,
    }


def _places(key: Cells, sheet: Sheet) -> list[list[tuple[int, ...]]]:
    """Everywhere that each answer lies, the key's place first, so the page needs no case rules."""
    occurrences = find_words(key.grid, [entry.word for entry in key.answers], sheet.language)
    return [
        [(*span.start, *span.direction.step, span.length) for span in dict.fromkeys(spans)]
        for spans in (
            (*entry.spans, *found) for entry, found in zip(key.answers, occurrences, strict=True)
        )
    ]


def _outline(key: Cells) -> str:
    """An SVG path round a shape, with whole numbers at the middles of cells."""
    if not key.grid.is_shaped:
        return ""
    return _path_of(outline_of(key.grid, key.shape))


@lru_cache(maxsize=8)
def _path_of(loops: tuple[Loop, ...]) -> str:
    paths = (" ".join(f"{x - 0.5:.2f} {y - 0.5:.2f}" for x, y in loop) for loop in loops)
    return "".join(f"M{path}z" for path in paths)
