"""The ready packs, and the teacher's own."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QInputDialog, QToolButton, QVBoxLayout, QWidget

from wordsearch_engine.document.packs import Pack, pack_of, ready_packs
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.pack_files import PackFiles
from wordsearch_gui.make.sheets.tiles import PackTile
from wordsearch_gui.session.preferences import data_folder
from wordsearch_gui.widgets.controls import Note, side_button
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.questions import Answer, ask
from wordsearch_gui.widgets.sheet_names import name_of

_ACROSS = 4
_TOP_CORNER = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight


class PackShelf(QWidget):
    chosen = Signal(object)

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work, self._files = work, PackFiles(data_folder() / "packs")
        self._own: list[Pack] = []
        self.tiles: list[PackTile] = []
        self.delete_buttons: list[QToolButton] = []
        self.save_button = side_button(tr("Save these sheets as my pack…"))
        self.save_button.setToolTip(tr("To make the same sheets from another list"))
        self.save_button.setEnabled(len(work.word_list.sheets) > 1)
        self.save_button.clicked.connect(self._save)
        self.problem = Note(is_problem=True)
        self._grid = QGridLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 6)
        column.addLayout(self._grid)
        column.addWidget(self.problem)
        self._fill()

    def _fill(self) -> None:
        for widget in (*self.tiles, *self.delete_buttons):
            widget.hide()
            widget.deleteLater()
        self.tiles, self.delete_buttons = [], []
        self._own, warnings = self._files.read_all()
        self.problem.say(" ".join(warnings))
        ready = ready_packs()
        for number, pack in enumerate([*ready, *self._own]):
            self.tiles.append(PackTile(pack.name, "\u00a0· ".join(map(name_of, pack.kinds))))
            self.tiles[-1].clicked.connect(lambda _=False, pack=pack: self.chosen.emit(pack))
            self._grid.addWidget(self.tiles[-1], *divmod(number, _ACROSS))
            self._grid.setColumnStretch(number % _ACROSS, 1)
            if number >= len(ready):
                row, column = divmod(number, _ACROSS)
                self._grid.addWidget(self._delete_button(pack), row, column, _TOP_CORNER)

    def _delete_button(self, pack: Pack) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIcon(icon("trash-2"))
        button.setAccessibleName(tr("Delete this pack"))
        button.setToolTip(button.accessibleName())
        button.clicked.connect(partial(self._delete, pack))
        self.delete_buttons.append(button)
        return button

    def _save(self) -> None:
        name, is_given = QInputDialog.getText(self, tr("Save a pack"), tr("Name of the pack"))
        if not is_given or not (name := " ".join(name.split())):
            return
        is_taken = any(pack.name.casefold() == name.casefold() for pack in self._own)
        if not is_taken or self._agrees(tr("Replace your pack “{name}”?", name=name)):
            self._change(partial(self._files.save, pack_of(self._work, name)))

    def _delete(self, pack: Pack, *_: object) -> None:
        if self._agrees(tr("Delete your pack “{name}”?", name=pack.name)):
            self._change(partial(self._files.delete, pack))

    def _agrees(self, question: str) -> bool:
        return ask(self.window(), question, Answer.Yes | Answer.No, Answer.No) == Answer.Yes

    def _change(self, write: partial[None]) -> None:
        try:
            write()
        except InputError as refusal:
            self.problem.say(refusal.message)
        else:
            self._fill()
