"""The tables in which the library shows its lists and their words."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from wordsearch_engine.library.pictures import pictures_of
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.library.word_lists import LibraryList
from wordsearch_engine.model.translation import tr
from wordsearch_gui.render.drawings import picture_icon
from wordsearch_gui.widgets.plain_text import plain_tooltip

_CELL_PADDING = QSize(20, 8)
_PICTURE = QSize(26, 26)


def starters_for(language: str) -> list[LibraryList]:
    """All the starter lists, with those in this language first."""
    return sorted(starter_lists(), key=lambda starter: starter.language != language)


class Table(QTreeWidget):
    def __init__(self, name: str, headings: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def add_row(self, *texts: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [" ".join(text.split()) for text in texts])
        metrics = self.fontMetrics()
        for column, text in enumerate(texts):
            size = QSize(metrics.horizontalAdvance(item.text(column)), metrics.height())
            item.setSizeHint(column, size + _CELL_PADDING)
            if text:
                item.setToolTip(column, plain_tooltip(text))
        return item


class ListsTable(Table):
    def __init__(self, parent: QWidget) -> None:
        headings = [tr("List"), tr("Subject"), tr("Language"), tr("Ages")]
        super().__init__(tr("Word lists"), headings, parent)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def add_list(self, words: LibraryList) -> QTreeWidgetItem:
        ages = "{}–{}".format(*words.ages) if words.ages else ""
        return self.add_row(words.title, words.subject_label, words.language_label, ages)


class ShelvesTable(Table):
    """The subjects and languages to browse, below a row for them all."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Subject"), [tr("Subject")], parent)
        self.setAlternatingRowColors(False)

    @property
    def shelf(self) -> str:
        """Empty for all lists."""
        chosen = self.currentIndex()
        return str(chosen.data()) if chosen.row() > 0 else ""

    def show_shelves(self, lists: Iterable[LibraryList]) -> None:
        self.clear()
        for name in (tr("All lists"), *dict.fromkeys(each.shelf for each in lists)):
            self.add_row(name)
        self.choose_all()
        scroll_bar = self.verticalScrollBar().sizeHint().width()
        self.setFixedWidth(self.sizeHintForColumn(0) + scroll_bar)

    def choose_all(self) -> None:
        self.setCurrentIndex(self.model().index(0, 0))


class WordsTable(Table):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Words in the chosen list"), [tr("Word"), tr("Clue")], parent)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setIconSize(_PICTURE)

    def show_words(self, words: LibraryList) -> None:
        self.clear()
        items = [self.add_row(entry.word, entry.clue) for entry in words.entries]
        if not words.has_pictures:
            return
        blank = QPixmap(_PICTURE)
        blank.fill(Qt.GlobalColor.transparent)
        for item, picture in zip(items, pictures_of(words.entries, words.language), strict=True):
            item.setIcon(0, picture_icon(picture) if picture else blank)
            width = item.sizeHint(0).width() + _PICTURE.width() + _CELL_PADDING.height()
            item.setSizeHint(0, QSize(width, _PICTURE.height() + 4))

    def show_clues(self, clues: list[str]) -> None:
        for row, clue in enumerate(clues):
            if clue and (item := self.topLevelItem(row)):
                item.setText(1, " ".join(clue.split()))
                item.setToolTip(1, plain_tooltip(clue))
