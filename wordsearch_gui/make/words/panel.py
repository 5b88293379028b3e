"""The left of the Make workspace: the title, and the words with the ways to add them."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words.clue_bar import ClueBar
from wordsearch_gui.make.words.model import WordListModel
from wordsearch_gui.make.words.table import WordTable
from wordsearch_gui.widgets.banner import Banner
from wordsearch_gui.widgets.controls import heading, hint, styled
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.text_field import TextField

_LONGEST_ENTRY_TEXT = 1_000_000


class WordBox(TextField):
    """Enter adds what was typed. A list that is pasted goes straight in."""

    submitted = Signal(str)
    paste_requested = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Add words"), tr("Type a word and press Enter, or paste a list"))
        self.setMaxLength(_LONGEST_ENTRY_TEXT)
        self.returnPressed.connect(self.submit)
        self.textEdited.connect(self._submit_if_list)

    def submit(self) -> None:
        text = self.text()
        self.clear()
        if text.strip():
            self.submitted.emit(text)

    def _submit_if_list(self, text: str) -> None:
        if "\n" in text:
            self.submit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and not self.text():
            self.paste_requested.emit()
        else:
            super().keyPressEvent(event)


def _icon_button(icon_name: str, name: str) -> QPushButton:
    button = styled(QPushButton(icon(icon_name), ""), "quiet")
    button.setToolTip(name)
    button.setAccessibleName(name)
    return button


class WordPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = TextField(tr("Title"), tr("Word Search"))
        self.heading = heading("")
        self.library_button = QPushButton(icon("library-big"), tr("Library…"))
        self.library_button.setToolTip(tr("Ready-made lists, and your own"))
        self.import_button = QPushButton(icon("file-input"), tr("Import…"))
        self.import_button.setToolTip(tr("Read words from a document, a spreadsheet or a photo"))
        self.box = WordBox()
        self.hint = hint()
        self.clue_bar = ClueBar()
        self.model = WordListModel(self)
        self.table = WordTable(self.model)
        self.table.last_clue_entered.connect(self.box.setFocus)
        self.pin_button = self._toggle(
            "pin", tr("Pin"), tr("Keep these words in place when shuffling")
        )
        self.bonus_button = self._toggle(
            "star", tr("Bonus"), tr("Hide these words without listing them")
        )
        self.remove_button = QPushButton(icon("trash-2"), tr("Remove"))
        self.clear_button = _icon_button("eraser", tr("Clear all"))
        self.clue_note = hint()
        self.earlier_note = Banner(stacked=True)
        self.picture_note = hint()
        self.picture_action = QAction(tr("Choose a &picture…"), self)
        self.easy_action = QAction(tr("Use on &easy sheets"), self, checkable=True)
        self.swap_action = QAction(tr("&Swap words and clues"), self)
        self.memory_action = QAction(tr("&My clues…"), self)
        self.more_button = _icon_button("ellipsis", tr("More for these words"))
        self.more_menu = QMenu(self)
        self.more_button.clicked.connect(self._show_more)
        self.more_menu.addActions([self.picture_action, self.easy_action, self.swap_action])
        self.more_menu.addAction(self.memory_action)
        self._arrange()

    def _arrange(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(self.library_button)
        top.addWidget(self.import_button)
        actions = (self.pin_button, self.bonus_button, self.remove_button)
        foot = QHBoxLayout()
        foot.setSpacing(0)
        for action in actions:
            foot.addWidget(styled(action, "quiet"))
        foot.addStretch()
        foot.addWidget(self.clear_button)
        foot.addWidget(self.more_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addWidget(heading(tr("Title")))
        column.addWidget(self.title)
        column.addSpacing(6)
        column.addLayout(top)
        column.addWidget(self.box)
        column.addWidget(self.hint)
        column.addWidget(self.clue_bar)
        column.addWidget(self.earlier_note)
        column.addWidget(self.table, 1)
        column.addWidget(self.clue_note)
        column.addWidget(self.picture_note)
        column.addLayout(foot)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._menu_entries: dict[QPushButton, QAction] = {}
        for button in actions:
            entry = self._menu_entries[button] = QAction(button.text(), self.table)
            entry.triggered.connect(button.click)
            self.table.addAction(entry)
        self.table.addActions(self.more_menu.actions())

    def offer(self, button: QPushButton, is_offered: bool) -> None:
        button.setVisible(is_offered)
        self._menu_entries[button].setVisible(is_offered)

    def _show_more(self) -> None:
        above = QPoint(0, -self.more_menu.sizeHint().height())
        self.more_menu.popup(self.more_button.mapToGlobal(above))

    @staticmethod
    def _toggle(icon_name: str, text: str, tip: str) -> QPushButton:
        toggle = QPushButton(icon(icon_name), text)
        toggle.setCheckable(True)
        toggle.setToolTip(tip)
        return toggle
