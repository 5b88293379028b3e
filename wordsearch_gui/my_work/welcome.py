"""Recent work, which stands in for the page while the list is empty."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.my_work.catalogue import Catalogue
from wordsearch_gui.my_work.searching import Query
from wordsearch_gui.my_work.tiles import Tiles
from wordsearch_gui.widgets.controls import heading, hint
from wordsearch_gui.widgets.icons import icon

_MOST_SHOWN = 12


class Welcome(QWidget):
    chosen = Signal(object)

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.all_button = QPushButton(icon("search"), tr("All my work…"))
        self.tiles = Tiles(catalogue, tr("Recent work"), ticks=False)
        self.tiles.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        head = QHBoxLayout()
        head.addWidget(heading(tr("Recent work")), 1)
        head.addWidget(self.all_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 8, 8, 0)
        column.addLayout(head)
        column.addWidget(hint(tr("Paste this week's words, or click a sheet to open it again.")))
        column.addWidget(self.tiles, 1)
        self.tiles.clicked.connect(self._choose)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            enter = QShortcut(QKeySequence(key), self.tiles)
            enter.setContext(Qt.ShortcutContext.WidgetShortcut)
            enter.activated.connect(lambda: self._choose(self.tiles.currentIndex()))
        catalogue.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.tiles.show_kept(self._catalogue.found(Query.of(""))[:_MOST_SHOWN])

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.tiles.kept.rows[index.row()])
