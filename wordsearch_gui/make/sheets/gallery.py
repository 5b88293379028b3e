"""What else can be made from the list: packs, and each kind of sheet with the teacher's words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.activities import NAMES
from wordsearch_engine.document.packs import SPELLING_TEST, Pack, with_pack
from wordsearch_engine.document.sheet_edits import Kind, for_every_list, new_sheet, with_sheet_added
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.drawing import Pixels, make_and_draw_thumbnail
from wordsearch_gui.make.design.easel import Commission, Easel
from wordsearch_gui.make.sheets.pack_shelf import PackShelf
from wordsearch_gui.make.sheets.tiles import SheetTile
from wordsearch_gui.session.starting_points import SAMPLE_ENTRIES
from wordsearch_gui.widgets.controls import heading, rule, side_button
from wordsearch_gui.widgets.sheet_names import name_of, summary_of

_ACROSS = 6
_PAPER_WIDTH = 132
_MOST_WORDS_DRAWN = 30
_MARGIN = 14


class Gallery(QDialog):
    """One click chooses, and closes it."""

    def __init__(self, work: Work, easel: Easel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add a sheet"))
        self.change: Callable[[Work], Work] | None = None
        self._easel, self._is_closed = easel, False
        self.packs = PackShelf(work)
        self.packs.chosen.connect(self._choose_pack)
        self.whole_book = QCheckBox(tr("For every list in the book"))
        self.whole_book.setChecked(len(work.lists) > 1)
        kinds = [Kind(name) for name in NAMES]
        kinds.insert(NAMES.index(SPELLING_TEST.activity) + 1, SPELLING_TEST)
        self.tiles = {kind: self._tile(work, kind) for kind in kinds}
        self._arrange()

    def _tile(self, work: Work, kind: Kind) -> SheetTile:
        sheet = new_sheet(work, kind)
        entries = sheet.recipe.entries[:_MOST_WORDS_DRAWN] or SAMPLE_ENTRIES
        recipe, settings = replace(sheet.recipe, entries=entries), replace(sheet.sheet, per_page=1)
        across, down = settings.page_size
        paper = QSize(_PAPER_WIDTH, round(_PAPER_WIDTH * down / across))
        tile = SheetTile(name_of(kind), summary_of(kind), paper)
        tile.clicked.connect(lambda: self._choose(partial(with_sheet_added, kind=kind)))
        width = round(_PAPER_WIDTH * self.devicePixelRatioF())
        draw = partial(
            make_and_draw_thumbnail, replace(sheet, recipe=recipe, sheet=settings), width
        )
        deliver = partial(self._deliver, tile)
        self._easel.ask(kind, Commission(draw, deliver, deliver))
        return tile

    def _deliver(self, tile: SheetTile, drawn: Pixels | InputError) -> None:
        if self._is_closed:
            return
        if isinstance(drawn, Pixels):
            tile.show_picture(drawn.pixmap())
        else:
            tile.show_refusal(drawn.message)

    def _arrange(self) -> None:
        sheets = QGridLayout()
        sheets.setSpacing(2)
        for number, tile in enumerate(self.tiles.values()):
            sheets.addWidget(tile, *divmod(number, _ACROSS))
        inside = QWidget()
        choices = QVBoxLayout(inside)
        choices.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, 4)
        choices.addWidget(heading(tr("A pack of sheets")))
        choices.addWidget(self.packs)
        choices.addWidget(heading(tr("One more sheet")))
        choices.addLayout(sheets)
        choices.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(inside)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        close = side_button(tr("Close"))
        close.clicked.connect(self.reject)
        foot = QHBoxLayout()
        foot.setContentsMargins(_MARGIN, 8, _MARGIN, 8)
        foot.addWidget(self.packs.save_button)
        foot.addStretch()
        foot.addWidget(self.whole_book)
        foot.addWidget(close)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(scroller, 1)
        column.addWidget(rule())
        column.addLayout(foot)
        self.resize(inside.sizeHint() + QSize(_MARGIN, foot.sizeHint().height() + 4))
        self.whole_book.setVisible(self.whole_book.isChecked())
        self.packs.tiles[0].setFocus()

    def _choose_pack(self, pack: Pack) -> None:
        self._choose(partial(with_pack, pack=pack))

    def _choose(self, change: Callable[[Work], Work]) -> None:
        is_for_all = self.whole_book.isChecked()
        self.change = partial(for_every_list, change=change) if is_for_all else change
        self.accept()

    def done(self, result: int) -> None:
        self._is_closed = True
        for kind in self.tiles:
            self._easel.withdraw(kind)
        super().done(result)
