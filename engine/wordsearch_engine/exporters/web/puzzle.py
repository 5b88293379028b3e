"""One sheet's blocks as the values that the page's script plays and prints."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache

from wordsearch_engine.exporters.web.answers import Way, asked_in, solution_of, spellings_of
from wordsearch_engine.exporters.web.board import board_values, outline_path
from wordsearch_engine.exporters.web.look import Wardrobe
from wordsearch_engine.layout.blocks import (
    Block,
    Cards,
    Cells,
    Item,
    Items,
    MessageAnswer,
    MessageBlanks,
    Note,
    Pairs,
    cells_in,
)
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.model.text import is_right_to_left
from wordsearch_resources import resource

Values = dict[str, object]


@cache
def _player_wordings() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("player", "wording.toml").read_text("utf-8"))


def player_wording(sheet: Sheet) -> dict[str, str]:
    """In the language of the sheet's instructions, which runs its own way whatever the words do."""
    language = sheet.wording_language if sheet.wording_language in _player_wordings() else "en"
    wording = _player_wordings()[language]
    return wording | {
        "language": language,
        "direction": _direction([wording["help"]]),
        "bonus_count": sheet.wording.bonus_count,
        "name": sheet.wording.name,
    }


def puzzle_values(sheet: Sheet, wardrobe: Wardrobe) -> Values:
    way, words = asked_in(sheet)
    cells = cells_in(sheet.key if way is Way.TRACE else sheet.body)
    blocks = _Blocks(sheet, words, wardrobe)
    return {
        "way": way,
        "title": sheet.title,
        "task": sheet.screen_instruction,
        "language": sheet.language,
        "direction": _direction(words or (entry.word for entry in sheet.listed)),
        "wording": player_wording(sheet),
        "look": wardrobe.look(sheet),
        "words": _words(words, cells),
        "blocks": list(filter(None, map(blocks.values_of, sheet.body))),
        "board": cells and board_values(cells, sheet.language),
        "outline": outline_path(cells) if cells else "",
        "message": next((b.text for b in sheet.key if isinstance(b, MessageAnswer)), ""),
        "fields": [field.label for field in sheet.fields],
        "instruction": sheet.instruction,
        "footer": sheet.footer,
        "code": sheet.code,
    }


def _direction(texts: Iterable[str]) -> str:
    return "rtl" if is_right_to_left(texts) else "ltr"


def _words(words: Sequence[str], cells: Cells | None) -> list[Values]:
    """A `given` word is already in its squares."""
    values: list[Values] = [{"spellings": spellings_of(word)} for word in words]
    if cells:
        for value, entry in zip(values, cells.answers, strict=False):
            value |= _said(bonus=entry.bonus)
        for value, slot in zip(values, cells.slots, strict=False):
            value |= _said(given=cells.shown.issuperset(slot.span.positions))
    return values


def _said(**values: object) -> Values:
    """Only those that say something, to keep the page small."""
    return {name: value for name, value in values.items() if value}


class _Blocks:
    def __init__(self, sheet: Sheet, words: Sequence[str], wardrobe: Wardrobe) -> None:
        self._sheet, self._wardrobe = sheet, wardrobe
        self._numbers = {word: number for number, word in enumerate(words)}

    def values_of(self, block: Block) -> Values | None:
        """None for Cells, which are the board."""
        match block:
            case Items(heading, items, kind, lines):
                return {
                    "kind": "lines" if lines else kind.name.lower(),
                    "heading": heading,
                    "items": self._items(items),
                    "lines": lines and lines._asdict(),
                }
            case Pairs(left, right, labels):
                sides = {"left": self._items(left), "right": self._items(right)}
                return {"kind": "pairs", **sides, "labels": labels}
            case Cards(fronts, backs, columns):
                sides = {"items": self._items(fronts), "backs": self._items(backs)}
                return {"kind": "cards", **sides, "columns": columns}
            case Note(text):
                return {"kind": "note", "text": text}
            case MessageBlanks(prompt, blanks):
                return {"kind": "note", "text": prompt, "blanks": blanks}
        return None

    def _items(self, items: Sequence[Item]) -> list[Values]:
        return list(map(self._item, items))

    def _item(self, item: Item) -> Values:
        return {"word": self._numbers.get(item.answer), "text": item.text} | _said(
            number=item.number,
            blanks=item.blanks,
            picture=item.picture and self._wardrobe.art(item.picture, self._sheet),
            room=item.writing_room,
            letters=item.letters,
            solution=item.letters and solution_of(item, self._sheet.language),
        )
