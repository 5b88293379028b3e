"""Which usual sheet is in use, and the ways to keep the present design and pack as one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.usual import Usual, usual_of, with_usual
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.session.sheet_memory import (
    choose_usual,
    standard_sheet,
    usual_files,
    usual_name,
)
from wordsearch_gui.widgets.banner import Message, Remedy
from wordsearch_gui.widgets.controls import Note, rule, styled
from wordsearch_gui.widgets.field_panel import MARGIN
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.questions import Answer, ask

_LONGEST_NAME = 60


class UsualBar(QWidget):
    """It takes no room until there is a usual sheet, or a change that could make one."""

    announced = Signal(object)

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__()
        self._session, self._files = session, usual_files()
        self._usuals: list[Usual] = []
        """The standard sheet, and then the teacher's own."""
        self.choice = QComboBox()
        self.choice.setToolTip(tr("Every new puzzle starts with this design and these sheets"))
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.keep_button = QPushButton(icon("star"), tr("Make this my usual sheet"))
        self.keep_button.setToolTip(tr("Start every new puzzle with this design and these sheets"))
        self.more_button = styled(QPushButton(icon("ellipsis"), ""), "quiet")
        self.more_button.setAccessibleName(tr("Usual sheets"))
        self.more_button.setToolTip(self.more_button.accessibleName())
        self.menu = QMenu(self)
        self.add = self.menu.addAction(tr("Keep This as Another Usual Sheet…"), self._add)
        self.rename = self.menu.addAction(tr("Rename…"), self._rename)
        self.delete = self.menu.addAction(tr("Delete"), self._delete)
        self.problem = Note(is_problem=True)
        self._arrange()
        self.choice.activated.connect(self._use)
        self.keep_button.clicked.connect(self._keep)
        self.more_button.clicked.connect(self._show_menu)
        session.changed.connect(self._follow)
        self._read()

    def _arrange(self) -> None:
        label = QLabel(tr("Usual sheet"))
        label.setBuddy(self.choice)
        self._chooser = QWidget()
        row = QHBoxLayout(self._chooser)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(label)
        row.addWidget(self.choice, 1)
        row.addWidget(self.more_button)
        self._inside = QWidget()
        lines = QVBoxLayout()
        lines.setContentsMargins(MARGIN, 2, MARGIN, 8)
        for widget in (self.problem, self.keep_button, self._chooser):
            lines.addWidget(widget)
        ruled = QVBoxLayout(self._inside)
        ruled.setContentsMargins(0, 0, 0, 0)
        ruled.addWidget(rule())
        ruled.addLayout(lines)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._inside)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # Another window may have changed them.
            self._read()
        return super().event(event)

    @property
    def _in_use(self) -> Usual:
        return self._usuals[self.choice.currentIndex()]

    def _read(self) -> None:
        own, warnings = self._files.read_all()
        self._usuals = [standard_sheet(), *own]
        labels = [tr("Standard"), *(usual.name for usual in own)]
        if labels != [self.choice.itemText(row) for row in range(self.choice.count())]:
            self.choice.clear()
            self.choice.addItems(labels)
        names, chosen = [usual.name for usual in self._usuals], usual_name()
        self.choice.setCurrentIndex(names.index(chosen) if chosen in names else 0)
        for action in (self.rename, self.delete):
            action.setEnabled(bool(self._in_use.name))
        self.problem.say(" ".join(warnings))
        self._follow()

    def _follow(self) -> None:
        work, has_own = self._session.work.value, len(self._usuals) > 1
        differs = not work.is_book and usual_of(work).sheets != self._in_use.sheets
        self.keep_button.setVisible(differs)
        self._chooser.setVisible(has_own)
        self._inside.setVisible(differs or has_own or bool(self.problem.text()))
        self.add.setEnabled(not work.is_book)

    def _show_menu(self) -> None:
        self.menu.popup(self.more_button.mapToGlobal(self.more_button.rect().bottomLeft()))

    def _use(self) -> None:
        usual, session = self._in_use, self._session.work
        choose_usual(usual.name)
        self._session.finish_typing()
        if session.value.is_book:
            text = tr("New puzzles will start with this usual sheet. The book keeps its design.")
            self.announced.emit(Message(text, is_problem=False))
        elif session.value.document.recipe.entries or session.is_modified or session.file:
            session.edit(with_usual(session.value, usual), tr("Use Usual Sheet"))
        else:  # There is nothing here yet that would be worth saving.
            session.amend(partial(with_usual, usual=usual))
        self._read()

    def _keep(self) -> None:
        before = self._in_use
        if self._find(name := before.name or tr("My usual sheet")) and not before.name:
            self._add()
        elif self._save(self._present(name)):
            text = tr("New puzzles will start like this one, as “{name}”.", name=name)
            undo = Remedy(tr("Undo"), partial(self._take_back, name, before))
            self.announced.emit(Message(text, (undo,), is_problem=False))

    def _take_back(self, name: str, before: Usual) -> None:
        self.announced.emit(None)
        if before.name:
            self._save(before)
        else:
            self._change(partial(self._files.delete, name), "")

    def _add(self) -> None:
        if name := self._ask_for_name(""):
            self._save(self._present(name))

    def _rename(self) -> None:
        usual = self._in_use
        name = self._ask_for_name(usual.name)
        is_saved = name and self._save(usual._replace(name=name))
        if is_saved and name.casefold() != usual.name.casefold():
            self._change(partial(self._files.delete, usual.name), name)

    def _delete(self) -> None:
        name = self._in_use.name
        if self._agrees(tr("Delete your usual sheet “{name}”?", name=name)):
            self._change(partial(self._files.delete, name), "")

    def _present(self, name: str) -> Usual:
        self._session.finish_typing()
        return usual_of(self._session.work.value, name)

    def _find(self, name: str) -> Usual | None:
        return next(
            (each for each in self._usuals if each.name.casefold() == name.casefold()), None
        )

    def _ask_for_name(self, old: str) -> str:
        """Empty if the teacher thinks better of it."""
        question = tr("A name for it, such as the class that it is for")
        text, is_given = QInputDialog.getText(
            self, tr("Usual sheet"), question, QLineEdit.EchoMode.Normal, old
        )
        name = " ".join(text.split())[:_LONGEST_NAME].strip() if is_given else ""
        is_taken = name and name.casefold() != old.casefold() and self._find(name)
        if is_taken and not self._agrees(tr("Replace your usual sheet “{name}”?", name=name)):
            return ""
        return name

    def _agrees(self, question: str) -> bool:
        return ask(self, question, Answer.Yes | Answer.No, Answer.No) == Answer.Yes

    def _save(self, usual: Usual) -> bool:
        return self._change(partial(self._files.save, usual), usual.name)

    def _change(self, write: Callable[[], None], then_use: str) -> bool:
        try:
            write()
        except InputError as refusal:
            self.announced.emit(Message(refusal.message))
            return False
        choose_usual(then_use)
        self._read()
        return True
