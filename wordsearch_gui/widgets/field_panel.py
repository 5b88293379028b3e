"""A panel whose controls each show, and ask to change, one field of a frozen value."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QVBoxLayout, QWidget

from wordsearch_gui.widgets.choice_box import ChoiceBox, NumberBox
from wordsearch_gui.widgets.segments import Segments
from wordsearch_gui.widgets.text_field import TextField

MARGIN = 14

_Chooser = TypeVar("_Chooser", ChoiceBox, NumberBox, Segments)


class FieldPanel(QWidget):
    """In the methods that make a control, `undo` is what the Edit menu calls its change."""

    edited = Signal(object, str, str)
    """The changed fields, a name for Undo, and a key by which typing undoes as one."""

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, QWidget] = {}
        """By the name of the field that each one edits."""
        self._showers: dict[str, Callable[[Any], None]] = {}
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(MARGIN, MARGIN - 2, MARGIN, MARGIN - 4)
        self.column.setSpacing(8)

    def show_fields(self, value: object) -> None:
        for name, show in self._showers.items():
            show(getattr(value, name))

    def show_rows(self, forms: Iterable[QFormLayout], shown: Mapping[str, bool]) -> None:
        """Show or hide the rows of these fields' controls."""
        for rows in forms:
            for name, is_shown in shown.items():
                if rows.indexOf(self.controls[name]) >= 0:
                    rows.setRowVisible(self.controls[name], is_shown)

    def edit(self, undo: str, merges: bool = False, **changes: object) -> None:
        self.edited.emit(changes, undo, undo if merges else "")

    def bind(self, name: str, control: QWidget, show: Callable[[Any], None]) -> None:
        self.controls[name], self._showers[name] = control, show

    def text(self, name: str, undo: str, field: TextField) -> TextField:
        field.textEdited.connect(lambda text: self.edit(undo, True, **{name: text}))
        self.bind(name, field, field.show_text)
        return field

    def switch(self, name: str, undo: str, label: str, tip: str = "") -> QCheckBox:
        box = QCheckBox(label)
        box.setToolTip(tip)
        box.clicked.connect(lambda on: self.edited.emit({name: on}, undo, ""))
        self.bind(name, box, box.setChecked)
        return box

    def choice(self, name: str, undo: str, labels: Mapping[Any, str]) -> ChoiceBox:
        return self.chooser(name, undo, ChoiceBox(labels))

    def chooser(self, name: str, undo: str, control: _Chooser) -> _Chooser:
        merges = isinstance(control, NumberBox)
        control.chosen.connect(lambda value: self.edit(undo, merges, **{name: value}))
        self.bind(name, control, control.show_value)
        return control


def form() -> QFormLayout:
    """Labels beside their fields, or above them where a translation leaves no room."""
    rows = QFormLayout()
    rows.setContentsMargins(0, 0, 0, 0)
    rows.setHorizontalSpacing(10)
    rows.setVerticalSpacing(8)
    rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    return rows


def align_labels(*forms: QFormLayout) -> None:
    """Make the fields of several forms start on one line."""
    labels = []
    for rows in forms:
        for row in range(rows.rowCount()):
            item = rows.itemAt(row, QFormLayout.ItemRole.LabelRole)
            if item and (label := item.widget()):
                labels.append(label)
    widest = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(widest)
