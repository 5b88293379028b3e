"""Turns the order form's choices into edits of the work, and of the teacher's saved classes."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from wordsearch_engine.document.edits import with_entries
from wordsearch_engine.document.order import Order
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_sheet_settings
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.class_files import ClassFiles, new_class
from wordsearch_gui.export.order_form import OrderForm
from wordsearch_gui.session.preferences import data_folder
from wordsearch_gui.session.session import Session
from wordsearch_gui.widgets.modal import run_dialog

_KEYS_PER_PAGE_FOR_A_CLASS = 4


def saved_classes() -> ClassFiles:
    return ClassFiles(data_folder() / "classes")


class Ordering(QObject):
    names_changed = Signal()
    refused = Signal(object)

    def __init__(self, session: Session[Work], window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._files = saved_classes()
        self.warnings: list[str] = []
        self.form = OrderForm()
        self.form.chosen.connect(self._choose)
        self.form.class_edit_requested.connect(self._edit_class)
        self._read_classes()
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._catch_up()
        return False

    def edit(self, work: Work) -> None:
        """All that is changed in one visit to the dialog is one step to undo."""
        self._session.edit(work, tr("Change What to Print"), merge="printing")

    def _read_classes(self) -> None:
        classes, self.warnings = self._files.read_all()
        self.form.show_classes(classes)

    def _catch_up(self) -> None:
        """Another window may have changed or deleted a class since it was read."""
        if self._files.read_all()[0] != self.form.classes:
            self._read_classes()
            self.names_changed.emit()

    def _choose(self, order: Order) -> None:
        self.edit(_with_order(self._session.value, order))
        shown = self.form.school_class
        if shown and shown.same_grid != order.same_grid:
            self._remember_same_grid(order.same_grid)

    def _remember_same_grid(self, same_grid: bool) -> None:
        self._catch_up()
        if self.form.school_class is None:
            return
        changed = replace(self.form.school_class, same_grid=same_grid)
        try:
            self._files.save(changed)
        except InputError as refusal:
            self.refused.emit(refusal)
        else:
            self.form.keep_class(changed)

    def _edit_class(self, class_id: str) -> None:
        from wordsearch_gui.export.classes.class_dialog import ClassDialog

        self._catch_up()
        school_class = next((each for each in self.form.classes if each.id == class_id), None)
        if class_id and school_class is None:
            return
        recipe = self._session.value.document.recipe
        dialog = ClassDialog(school_class or new_class(), recipe, self._files, self._window)
        if not run_dialog(dialog):
            return
        self._read_classes()
        work = self._session.value
        if not dialog.is_deleted:
            work = work.with_document(with_entries(work.document, dialog.entries))
            self.edit(_with_order(work, dialog.school_class.order))
        elif work.order.class_id == dialog.school_class.id:
            self.edit(replace(work, order=Order()))
        self.names_changed.emit()


def _with_order(work: Work, order: Order) -> Work:
    """A class's keys share pages unless the teacher says otherwise."""
    is_new_class = order.class_id not in ("", work.order.class_id)
    if is_new_class and work.document.sheet.keys_per_page == 1:
        work = with_sheet_settings(work, keys_per_page=_KEYS_PER_PAGE_FOR_A_CLASS)
    return replace(work, order=order)
