"""The controls for what to print. They show a work's order, and report the one asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QRadioButton,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from wordsearch_engine.document.classes import SchoolClass
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order, at_three_levels
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheets import printed_book
from wordsearch_engine.model.limits import MAX_COPIES
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.widgets.controls import heading, hint, side_button, styled
from wordsearch_gui.widgets.icons import icon

_USUAL_COPIES = 30
_INDENT = 24


class OrderForm(QWidget):
    chosen = Signal(object)
    narrowed = Signal()
    """To one pupil or one sheet, or back. That is no part of the work."""
    class_edit_requested = Signal(str)
    """With the class's id, which is empty for a new one."""

    def __init__(self) -> None:
        super().__init__()
        self._order = Order()
        self.classes: Sequence[SchoolClass] = ()
        self._is_book = self._may_narrow = False
        self._group = QButtonGroup(self)
        self.whole_book = self._choice(tr("The whole book"), Order)
        self.single = self._choice("", lambda: Order(current_only=self._is_book))
        self.several = self._choice(tr("Different grids"), self._several)
        self.levels = self._choice(
            tr("Three levels: easy, medium and hard"),
            lambda: at_three_levels(Order(current_only=True)),
        )
        self.saved_set = self._choice("", lambda: self._order)
        self.copies = QSpinBox(minimum=2, maximum=MAX_COPIES, value=_USUAL_COPIES)
        self.copies.setAccessibleName(tr("How many different grids"))
        self.copies.valueChanged.connect(lambda: self.chosen.emit(self._several()))
        self.dots_hint = hint(tr("One, two or three dots in the corner tell them apart."))
        self.dots_hint.setIndent(_INDENT)
        self.one_sheet = QCheckBox(tr("Only the sheet that is on show"))
        self.one_sheet.clicked.connect(self.narrowed)
        self.class_buttons: dict[str, QRadioButton] = {}
        self.edit_buttons: dict[str, QToolButton] = {}
        self._class_rows: list[QWidget] = []
        self.new_button = styled(side_button(tr("&New class…")), "quiet")
        self.new_button.setIcon(icon("user-plus"))
        self.new_button.clicked.connect(lambda: self.class_edit_requested.emit(""))
        self.class_hint = hint(tr("A named sheet for each pupil, at their own level."))
        self._details = self._class_details()
        self._arrange()

    @property
    def school_class(self) -> SchoolClass | None:
        return next((each for each in self.classes if each.id == self._order.class_id), None)

    @property
    def names(self) -> tuple[str, ...]:
        return self.school_class.names_for(self._order.seats) if self.school_class else ()

    @property
    def only(self) -> int | None:
        """The one pupil whose sheet is wanted, if it is not for everyone."""
        return self.pupil.currentIndex() - 1 if self.pupil.currentIndex() > 0 else None

    @property
    def is_for_one_sheet(self) -> bool:
        return self._may_narrow and self.one_sheet.isChecked()

    def remark(self) -> str:
        """Tells this job's file from the single sheet's."""
        if self.school_class:
            return self.school_class.name if self.only is None else self.pupil.currentText()
        if self._order.is_three_levels:
            return tr("three levels")
        return tr("class set") if self._order.sheets_per_puzzle > 1 else ""

    def _choice(self, label: str, order: Callable[[], Order]) -> QRadioButton:
        button = QRadioButton(label)
        # A long name must not push the panel wider.
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: self.chosen.emit(order()))
        self._group.addButton(button)
        return button

    def _several(self) -> Order:
        return Order(self.copies.value(), current_only=True)

    def _class_details(self) -> QWidget:
        self.grids = QComboBox()
        self.grids.setAccessibleName(tr("Grids"))
        self.grids.addItems([tr("A different grid for each pupil"), tr("One grid for each level")])
        self.grids.activated.connect(
            lambda index: self.chosen.emit(replace(self._order, same_grid=bool(index)))
        )
        self.pupil = QComboBox()
        self.pupil.setAccessibleName(tr("Whose sheets"))
        self.pupil.setToolTip(tr("Choose a pupil to print just their sheet again"))
        self.pupil.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.pupil.activated.connect(self.narrowed)
        self.details_hint = hint()
        self.update_button = side_button(tr("Use the class as it is now"))
        self.update_button.clicked.connect(self._update_order)
        details = QWidget()
        column = QVBoxLayout(details)
        column.setContentsMargins(_INDENT, 0, 0, 4)
        for widget in (self.grids, self.pupil, self.details_hint, self.update_button):
            column.addWidget(widget)
        return details

    def _arrange(self) -> None:
        several = QHBoxLayout()
        several.addWidget(self.several, 1)
        several.addWidget(self.copies)
        classes_head = QHBoxLayout()
        classes_head.addWidget(heading(tr("For a class")), 1)
        classes_head.addWidget(self.new_button)
        self._class_column = QVBoxLayout()
        self._class_column.setSpacing(2)
        self._class_column.addWidget(self._details)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(heading(tr("What to print")))
        column.addSpacing(2)
        column.addWidget(self.whole_book)
        column.addWidget(self.single)
        column.addLayout(several)
        column.addWidget(self.levels)
        column.addWidget(self.dots_hint)
        column.addWidget(self.one_sheet)
        column.addSpacing(8)
        column.addLayout(classes_head)
        column.addWidget(self.class_hint)
        column.addWidget(self.saved_set)
        column.addLayout(self._class_column)

    def show_classes(self, classes: Sequence[SchoolClass]) -> None:
        self.classes = classes
        for row in self._class_rows:
            self._class_column.removeWidget(row)
            row.hide()
            row.deleteLater()
        for button in self.class_buttons.values():
            self._group.removeButton(button)
        self.class_buttons, self.edit_buttons = {}, {}
        self._class_rows = [self._class_row(each) for each in classes]
        last: QWidget = self.new_button
        for each, row in zip(classes, self._class_rows, strict=True):
            self._class_column.addWidget(row)
            for widget in (self.class_buttons[each.id], self.edit_buttons[each.id]):
                self.setTabOrder(last, widget)
                last = widget
        self.class_hint.setVisible(not classes)

    def _class_row(self, school_class: SchoolClass) -> QWidget:
        name = school_class.name.replace("&", "&&")
        label = trn(
            "{name} ({n} pupil)", "{name} ({n} pupils)", len(school_class.pupils), name=name
        )
        choice = self._choice(label, partial(self._order_for, school_class.id))
        edit = QToolButton()
        edit.setIcon(icon("pencil"))
        edit.setAccessibleName(tr("Edit {name}", name=school_class.name))
        edit.setToolTip(tr("Change the pupils and levels, or delete the class"))
        edit.clicked.connect(lambda: self.class_edit_requested.emit(school_class.id))
        self.class_buttons[school_class.id], self.edit_buttons[school_class.id] = choice, edit
        row = QWidget()
        line = QHBoxLayout(row)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(choice, 1)
        line.addWidget(edit)
        return row

    def _class(self, class_id: str) -> SchoolClass:
        return next(each for each in self.classes if each.id == class_id)

    def _order_for(self, class_id: str) -> Order:
        """A click on the class that is already chosen keeps the sheets that were saved."""
        return self._order if class_id == self._order.class_id else self._class(class_id).order

    def _update_order(self) -> None:
        self.chosen.emit(self._class(self._order.class_id).order)

    def keep_class(self, changed: SchoolClass) -> None:
        """For a change that its row does not show."""
        self.classes = [changed if each.id == changed.id else each for each in self.classes]

    def show_work(self, work: Work) -> None:
        order = self._order = work.order
        self._is_book = work.is_book
        self.whole_book.setVisible(self._is_book)
        is_pack = len(work.word_list.sheets) > 1
        if self._is_book:
            self.single.setText(tr("This list only") if is_pack else tr("This puzzle only"))
        else:
            self.single.setText(tr("One of each sheet") if is_pack else tr("One worksheet"))
        has_grids = all(sheet.puzzle or sheet.is_word_search for sheet in work.word_list.sheets)
        self.several.setText(tr("Different grids") if has_grids else tr("Different copies"))
        self._may_narrow = is_pack and not printed_book(work)
        self.one_sheet.setVisible(self._may_narrow)
        for widget in (self.several, self.copies):
            widget.setEnabled(isinstance(work.document, Made))
        self.levels.setEnabled(work.document.uses_classroom_rules)
        if order.copies > 1 and order.copies != self.copies.value():
            with QSignalBlocker(self.copies):
                self.copies.setValue(order.copies)
        count = len(order.seats)
        self.saved_set.setText(
            trn("{n} saved sheet, with no name", "{n} saved sheets, with no names", count)
        )
        current = self._button_for(order)
        current.setChecked(True)
        self.saved_set.setVisible(current is self.saved_set)
        self.dots_hint.setVisible(order.is_three_levels)
        self._show_details(work)

    def _button_for(self, order: Order) -> QRadioButton:
        if order.is_three_levels and not order.class_id:
            return self.levels
        if order.seats:
            return self.class_buttons.get(order.class_id, self.saved_set)
        if order.copies > 1:
            return self.several
        return self.whole_book if self._is_book and not order.current_only else self.single

    def _show_details(self, work: Work) -> None:
        order, school_class = work.order, self.school_class
        self._details.setVisible(school_class is not None)
        names = [name or tr("A pupil who has left") for name in self.names]
        items = [tr("Everyone"), *names]
        if items != [self.pupil.itemText(index) for index in range(self.pupil.count())]:
            self.pupil.clear()
            self.pupil.addItems(items)
        if school_class is None:
            return
        self._class_column.removeWidget(self._details)
        self._class_column.insertWidget(self.classes.index(school_class) + 1, self._details)
        self.grids.setCurrentIndex(order.same_grid)
        self.grids.setVisible(isinstance(work.document, Made))
        has_changed = replace(school_class.order, same_grid=order.same_grid) != order
        self.update_button.setVisible(has_changed)
        hints = []
        if has_changed:
            hints.append(
                tr("These are the sheets as they were saved. The class has changed since.")
            )
        if any(seat.level for seat in order.seats) and not work.document.uses_classroom_rules:
            hints.append(tr("This kind of puzzle has no levels, so everyone gets the same words."))
        self.details_hint.say(" ".join(hints))
