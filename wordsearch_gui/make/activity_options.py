"""Controls for the options that are one activity's own."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from wordsearch_engine.activities.activity import Option
from wordsearch_engine.model.recipe import Recipe
from wordsearch_gui.widgets.choice_box import ChoiceBox
from wordsearch_gui.widgets.field_panel import align_labels, form
from wordsearch_gui.widgets.text_field import TextField


class ActivityOptions(QWidget):
    chosen = Signal(object, bool)
    """All the options as they should be, and whether one is being typed."""

    def __init__(self, *neighbours: QFormLayout) -> None:
        """Its fields are kept in line with those of these forms."""
        super().__init__()
        self.controls: dict[Option, ChoiceBox | TextField] = {}
        self._neighbours = neighbours
        self._recipe = Recipe()
        self._rows = form()
        self.setLayout(self._rows)

    def show_options(self, options: tuple[Option, ...], recipe: Recipe) -> None:
        self._recipe = recipe
        if tuple(self.controls) != options:
            self._build(options)
        for option, control in self.controls.items():
            if isinstance(control, ChoiceBox):
                control.show_value(option.of(recipe))
            else:
                control.show_text(option.of(recipe))
        self.setVisible(bool(options))

    def _build(self, options: tuple[Option, ...]) -> None:
        while self._rows.rowCount():
            row = self._rows.takeRow(0)
            for widget in filter(None, (row.labelItem.widget(), row.fieldItem.widget())):
                widget.hide()
                widget.deleteLater()  # It may be in the middle of reporting a choice.
        self.controls = {option: self._control(option) for option in options}
        for option, control in self.controls.items():
            self._rows.addRow(option.label, control)
        align_labels(self._rows, *self._neighbours)

    def _control(self, option: Option) -> ChoiceBox | TextField:
        if option.choices:
            box = ChoiceBox(dict(option.choices))
            box.chosen.connect(partial(self._choose, option))
            return box
        field = TextField(option.label)
        field.textEdited.connect(partial(self._choose, option))
        return field

    def _choose(self, option: Option, value: str) -> None:
        self.chosen.emit(option.set(self._recipe, value).options, not option.choices)
