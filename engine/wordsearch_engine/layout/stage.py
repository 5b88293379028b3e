"""What every sheet has around its body: the head, the foot and the theme's art."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from wordsearch_engine.layout import furniture
from wordsearch_engine.layout.art.cards import Insets, card_marks, insets_of
from wordsearch_engine.layout.blocks import (
    Block,
    ClosingBlock,
    Footer,
    HeadBlock,
    Items,
    KeyTitle,
    ListKind,
    NameLines,
)
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Box, Mark, Role, bounds_of, enclosing
from wordsearch_engine.layout.themes import Card
from wordsearch_engine.layout.typesetting import Panel, Paragraph, Type
from wordsearch_engine.layout.word_strip import write_strip

MOST_GROUND_GROWTH = 0.45
_GAP = 1.2
"""In ems."""
_OVERLAP = 0.9
"""How far a prop may stand in front of a card's edge."""


def is_strip(block: Block) -> bool:
    return isinstance(block, Items) and block.kind is ListKind.BANK


class Staged(ABC):
    """One sheet in one look. Its head and foot are set at once, and the body gets what is left."""

    def __init__(self, panel: Panel, blocks: Sequence[Block], face: Type, look: Look) -> None:
        self.panel, self.face, self.look = panel, face, look
        theme, unit = look.theme, look.unit
        (self.footer,) = (block for block in blocks if isinstance(block, Footer))
        self.is_key = isinstance(blocks[0], KeyTitle)
        self._whole = self._write_name_lines_and_footer(blocks)
        self._stage = stage = panel.within(insets_of(theme.page, look).within(self._whole))
        self._sky = theme.sky.height * unit if look.scenic else 0
        self._ground = theme.ground.height * unit if look.scenic else 0
        self._gap = 0.9 * unit if look.framed else _GAP * face.space

        self._top = self._sky
        self._closing: list[Paragraph] = []
        self._closing_card = insets_of(self._plain_card, look) if look.framed else Insets()
        narrower = stage.narrowed(self._closing_card.side, self._closing_card.side)
        for block in blocks:
            if isinstance(block, ClosingBlock):
                self._closing += furniture.closing_paragraphs(narrower, block, face)
            elif isinstance(block, HeadBlock) and not isinstance(block, NameLines):
                self._top = furniture.write_head(stage, block, face, self._top, look)
        self._title = self._zone(self._sky, self._top)
        self._strips: list[Box] = []
        for block in blocks:
            if isinstance(block, Items) and is_strip(block) and block.items:
                end = write_strip(stage, block, face, self._top, look)
                self._strips.append(self._zone(self._top, end))
                self._top = end + 0.7 * self._gap

    @property
    @abstractmethod
    def fits(self) -> bool:
        """The whole body is on this panel."""

    @abstractmethod
    def finish(self) -> None:
        """Draw the body and the art."""

    def _write_name_lines_and_footer(self, blocks: Sequence[Block]) -> Box:
        """These stay outside the theme, on white paper. Returns the space between them."""
        panel, face = self.panel, self.face
        top = 0.0
        for block in blocks:
            if isinstance(block, NameLines):
                top = furniture.write_head(panel, block, face, top, self.look)
        bottom = furniture.write_foot(panel, self.footer, face)
        if self.look.framed:
            top, bottom = max(top - 0.3 * face.space, 0), bottom + 0.7 * face.space
        return panel.box(0, top, panel.width, bottom - top)

    @property
    def _plain_card(self) -> Card:
        return Card(line=self.look.theme.accent, weight=1, pad=0.6)

    @property
    def _body_height(self) -> float:
        height = self._stage.height - self._top - self._ground
        return height - (self._gap + self._closing_height) if self._closing else height

    @property
    def _closing_height(self) -> float:
        return sum(paragraph.height for paragraph in self._closing) + self._closing_card.down

    def _write_closing(self, end: float) -> float:
        if not self._closing:
            return end
        card = self._closing_card
        top = end + self._gap + card.top
        return furniture.write_closing(self._stage, self._closing, top) + card.bottom

    def _dress(
        self,
        cards: list[tuple[Card, Box]],
        content: list[Box],
        end: float,
        *,
        middle: Box,
        horizon: float,
        ground: Box | None = None,
        words: Box | None = None,
        shaped: bool = False,
        beside: bool = False,
    ) -> None:
        """Put the theme's art behind the body's `cards`, and clear of its `content`."""
        from wordsearch_engine.layout.art.scenery import Setting, scenery

        look, stage = self.look, self._stage
        if self._closing:
            height = self._closing_height
            cards = [*cards, (self._plain_card, stage.box(0, end - height, stage.width, height))]
        boxes = [box for _, box in cards]
        # A prop inside a list would be taken for a word's picture.
        clear = [*content, *self._strips, *(box.inset(_OVERLAP * look.unit) for box in boxes)]
        for part in self.panel.parts:
            if part.role in (Role.TITLE, Role.INSTRUCTION, Role.CLOSING) and part.marks:
                clear.append(enclosing(map(bounds_of, part.marks)))
        setting = Setting(
            whole=self._whole,
            sky=self._zone(0, self._sky),
            title=self._title,
            grid=middle,
            words=words,
            ground=ground or self._zone(end, stage.height),
            horizon=stage.top + self._top + horizon,
            cards=(*boxes, *stage.plates),
            text=tuple(clear),
            mirrored=stage.right_to_left,
            shaped=shaped,
            beside=beside,
        )
        behind, props = scenery(look, setting)
        art: list[Mark] = list(behind)
        for card, box in cards:
            art += card_marks(card, box, look)
        self.panel.marks[:0] = [*art, *self.panel.backing, *props]

    def _zone(self, top: float, bottom: float, offset: float = 0) -> Box:
        return self._stage.box(offset, top, self._stage.width - offset, bottom - top)
