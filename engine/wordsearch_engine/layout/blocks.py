"""A sheet as a list of blocks, in reading order. Pages, Word and the web page all draw these.

Four blocks make up the body of every activity: Cells, Items, Pairs and Cards.
"""

from enum import Enum, auto
from typing import NamedTuple

from wordsearch_engine.document.sheet_settings import KeyStyle
from wordsearch_engine.model import giveaways
from wordsearch_engine.model.grid import Direction, Grid, Position, Span
from wordsearch_engine.model.shape import Shape

ARROWS = dict(zip(Direction, "→↓↘↗←↑↖↙", strict=True))
NAME_SHARE = 2.2
GAP = giveaways.GAP
"""In an item's text, stands for a line on which its answer is written."""

Picture = str | bytes
"""A bundled drawing's emoji, or a PNG."""


class Field(NamedTuple):
    """A line to write on, such as the name. A roster fills in `value`."""

    label: str
    value: str = ""
    share: float = 1
    """Its line's length, against those of its fellows."""


class NameLines(NamedTuple):
    fields: tuple[Field, ...]


class Title(NamedTuple):
    text: str
    logo: bytes | None = None


class Instruction(NamedTuple):
    text: str


class KeyTitle(NamedTuple):
    text: str
    subtitle: str


class KeyEntry(NamedTuple):
    """A word that a key marks among the letters."""

    word: str
    spans: tuple[Span, ...]
    label: str
    """The word with its number, or marked as a bonus."""
    bonus: bool = False

    @property
    def places(self) -> str:
        """Such as "3, 5 ↘": row and column from 1, and the direction."""
        return "; ".join(f"{s.row + 1}, {s.column + 1} {ARROWS[s.direction]}" for s in self.spans)


class Slot(NamedTuple):
    """A run of squares that takes one word."""

    word: str
    span: Span
    number: int | None = None
    """Printed in the corner of its first square."""


class Cells(NamedTuple):
    """Letters to search among or, with `slots`, squares to write in."""

    grid: Grid
    numbered: bool = False
    """Its rows and columns are."""
    ruled: bool = False
    shape: Shape | None = None
    key_style: KeyStyle | None = None
    """None on a pupil's sheet, which marks no answers."""
    answers: tuple[KeyEntry, ...] = ()
    message_cells: tuple[Position, ...] = ()
    """Those of a hidden message, in order. Among squares they are shaded."""
    slots: tuple[Slot, ...] = ()
    shown: frozenset[Position] = frozenset()
    """The only squares whose letters are printed."""

    @property
    def answer_cells(self) -> frozenset[Position]:
        spans = (span for entry in self.answers for span in entry.spans)
        return frozenset().union(*(span.positions for span in spans))


class Item(NamedTuple):
    """One entry of a list."""

    text: str
    number: int | None = None
    blanks: tuple[int, ...] = ()
    """Letters to write in after the text: a count for each part of the answer."""
    places: str = ""
    """Set after a key's text in a lighter face: where its word lies, or what goes with it."""
    picture: Picture | None = None
    writing_room: int = 0
    """Has a line for this many letters: at the GAP in its text, or else after it."""
    answer: str = ""
    """The word that it asks for or stands for. Never printed."""
    letters: tuple[str, ...] = ()
    """A large place for each letter of the answer: "" to fill in, " " between words, or printed."""


class ListKind(Enum):
    WORDS = auto()
    """To find, each with a box to tick unless it has a number or a line."""
    CLUES = auto()
    ANSWERS = auto()
    BANK = auto()
    """Words to choose from, set close together in a frame."""
    QUESTIONS = auto()
    """The sheet's main task, which takes all the room that is left."""


class Handwriting(NamedTuple):
    """Ruled columns after each item, in which its word is written again and again."""

    headings: tuple[str, ...]
    """Of the items' own column, then of each ruled one."""
    height_mm: float
    """Of a tall letter."""
    guides: bool = False
    """With lines for the tops of small and tall letters."""
    traced: bool = False
    """The first ruled column holds the item's text in grey."""


class Items(NamedTuple):
    heading: str
    """May be empty. Stands alone when there are no items, as a count of the words does."""
    items: tuple[Item, ...]
    kind: ListKind
    handwriting: Handwriting | None = None


class Pairs(NamedTuple):
    """Two columns to match. Each of `left` goes with the one of `right` that has its answer."""

    left: tuple[Item, ...]
    right: tuple[Item, ...]
    labels: tuple[str, ...] = ()
    """One for each of `right`, to write in a box by its partner. With none, lines join dots."""


class Cards(NamedTuple):
    fronts: tuple[Item, ...]
    """Each is a text, a picture or both. One with no answer is a free square."""
    backs: tuple[Item, ...] = ()
    """One for each front, on the other side of the paper."""
    columns: int = 0
    """Makes them one board, this many across. Without it they are cut apart."""


class Note(NamedTuple):
    text: str


class MessageBlanks(NamedTuple):
    prompt: str
    blanks: tuple[int, ...]


class MessageAnswer(NamedTuple):
    text: str


class Footer(NamedTuple):
    text: str
    code: str


HeadBlock = NameLines | Title | Instruction | KeyTitle
BodyBlock = Cells | Items | Pairs | Cards
ClosingBlock = Note | MessageBlanks | MessageAnswer
Block = HeadBlock | BodyBlock | ClosingBlock | Footer
Body = tuple[BodyBlock | ClosingBlock, ...]


def items_in(body: Body) -> list[Item]:
    items: list[Item] = []
    for block in body:
        match block:
            case Items():
                items += block.items
            case Pairs():
                items += block.left + block.right
            case Cards():
                items += block.fronts + block.backs
    return items


def cells_in(body: Body) -> Cells | None:
    return next((block for block in body if isinstance(block, Cells)), None)
