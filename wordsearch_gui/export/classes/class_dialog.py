"""Makes, changes or deletes a saved class."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.classes import SchoolClass
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_COPIES
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.class_files import ClassFiles
from wordsearch_gui.export.classes.levels_page import LevelsPage
from wordsearch_gui.export.classes.pupil_table import NameField
from wordsearch_gui.export.classes.pupils_page import PupilsPage
from wordsearch_gui.widgets.controls import Note, button, hint
from wordsearch_gui.widgets.default_button import fix_default_button
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.plain_text import plain_tooltip
from wordsearch_gui.widgets.questions import Answer, ask, ask_to_save

_LONGEST_NAME = 60


class ClassDialog(QDialog):
    """Closes, accepted, once the class is saved or `is_deleted`."""

    def __init__(
        self, school_class: SchoolClass, recipe: Recipe, files: ClassFiles, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.is_deleted = False
        self._files = files
        self._before = (school_class, recipe.entries)
        is_new = not school_class.pupils
        self.setWindowTitle(tr("New class") if is_new else tr("Edit class"))
        self.name = NameField(school_class.name)
        self.name.setMaxLength(_LONGEST_NAME)
        self.name.setPlaceholderText(tr("My class"))
        self.pupils = PupilsPage(school_class)
        self.name.list_pasted.connect(self.pupils.paste)
        self.levels = LevelsPage(school_class.rules, recipe)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.pupils, tr("&Pupils"))
        self.tabs.addTab(self.levels, tr("What the &levels mean"))
        self.tabs.currentChanged.connect(self._show_levels_in_use)
        self.message = Note(is_problem=True)
        self.delete_button = button(
            tr("Delete class…"), tr("Remove it from this computer"), self._delete, "trash-2"
        )
        self._arrange()
        self.delete_button.setVisible(not is_new)
        (self.name if is_new else self.pupils.table).setFocus()

    @property
    def school_class(self) -> SchoolClass:
        name = " ".join(self.name.text().split()) or self.name.placeholderText()
        return replace(self.pupils.model.school_class, name=name, rules=self.levels.rules)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The puzzle's, with their marks for easy sheets."""
        return self.levels.recipe.entries

    def _arrange(self) -> None:
        form = QFormLayout()
        form.addRow(tr("&Class name"), self.name)
        lock = QLabel()
        lock.setPixmap(icon("lock").pixmap(16))
        privacy = hint(
            tr(
                "Classes stay on this computer. Names are never written into a saved puzzle, and "
                "you can delete a class at any time."
            )
        )
        privacy.setToolTip(plain_tooltip(str(self._files.folder)))
        promise = QHBoxLayout()
        promise.addWidget(lock)
        promise.addWidget(privacy, 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save_button = buttons.addButton(
            tr("&Save class"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self._save)
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        foot.addWidget(self.delete_button)
        foot.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 14, 14)
        column.setSpacing(8)
        column.addLayout(form)
        column.addWidget(self.tabs, 1)
        column.addWidget(self.message)
        column.addLayout(promise)
        column.addLayout(foot)
        fix_default_button(self, self.save_button)
        self.resize(620, min(680, self.screen().availableSize().height() - 60))

    def _show_levels_in_use(self) -> None:
        self.levels.show_levels({pupil.level for pupil in self.pupils.model.pupils})

    def _save(self) -> None:
        self.pupils.table.commit_typing()
        try:
            self._check(self.school_class)
            if not self._may_replace_saved():
                return
            self._files.save(self.school_class)
        except InputError as refusal:
            self.message.say(refusal.message)
        else:
            self.accept()

    def _check(self, school_class: SchoolClass) -> None:
        if not school_class.pupils:
            self.pupils.table.setFocus()
            raise InputError("empty_roster", tr("Add at least one pupil first."))
        if len(school_class.pupils) > MAX_COPIES:
            message = tr("A class holds at most {most} pupils; split it in two.", most=MAX_COPIES)
            raise InputError("copy_count", message)
        others, _ = self._files.read_all()
        name = school_class.name
        if any(
            each.name.casefold() == name.casefold() and each.id != school_class.id
            for each in others
        ):
            self.name.setFocus()
            message = tr("You already have a class called {name}; choose another name.", name=name)
            raise InputError("class_name", message)

    def _may_replace_saved(self) -> bool:
        opened = self._before[0]
        saved = next((each for each in self._files.read_all()[0] if each.id == opened.id), None)
        if not opened.pupils or saved == opened:
            return True
        if saved is None:
            question = tr("{name} was deleted in another window. Save it again?", name=opened.name)
        else:
            question = tr(
                "{name} was changed in another window. Replace those changes with these?",
                name=opened.name,
            )
        return ask(self, question, Answer.Yes | Answer.Cancel, Answer.Cancel) == Answer.Yes

    def _delete(self) -> None:
        question = tr(
            "Delete {name} and its pupils' names from this computer? This cannot be undone.",
            name=self._before[0].name,
        )
        if ask(self, question, Answer.Yes | Answer.Cancel, Answer.Cancel) != Answer.Yes:
            return
        try:
            self._files.delete(self.school_class)
        except InputError as refusal:
            self.message.say(refusal.message)
        else:
            self.is_deleted = True
            self.accept()

    def reject(self) -> None:
        self.pupils.table.commit_typing()
        if self.school_class.pupils and (self.school_class, self.entries) != self._before:
            answer = ask_to_save(self, tr("Save the changes to this class?"))
            if answer == Answer.Save:
                self._save()
            if answer != Answer.Discard:
                return
        super().reject()
