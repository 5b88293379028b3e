"""The controls for what goes on which paper."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordsearch_engine.document.sheet_settings import KEYS_PER_PAGE, PER_PAGE, KeyPlace
from wordsearch_engine.document.work import Work
from wordsearch_engine.handouts.worksheets import sheet_count
from wordsearch_engine.model.translation import tr
from wordsearch_gui.export.paper_box import PaperBox
from wordsearch_gui.widgets.choice_box import ChoiceBox
from wordsearch_gui.widgets.field_panel import form


class PaperForm(QWidget):
    chosen = Signal(str, object)
    """The name of a sheet setting, and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, ChoiceBox] = {}
        self.paper = PaperBox()
        self.paper.chosen.connect(lambda paper: self.chosen.emit("paper", paper))
        places = {
            KeyPlace.APPENDED: tr("After the sheets"),
            KeyPlace.SEPARATE: tr("In a file of their own"),
            KeyPlace.NONE: tr("Leave them out"),
            KeyPlace.ONLY: tr("Only the answers"),
        }
        self._form = form()
        self.setLayout(self._form)
        self._form.addRow(tr("P&aper"), self.paper)
        self._add(tr("S&heets to a page"), "per_page", {n: str(n) for n in PER_PAGE})
        self._add(tr("Ans&wer keys"), "key", places)
        self._add(tr("&Keys to a page"), "keys_per_page", {n: str(n) for n in KEYS_PER_PAGE})

    def _add(self, label: str, name: str, labels: Mapping[Any, str]) -> None:
        combo = self.controls[name] = ChoiceBox(labels)
        combo.chosen.connect(lambda value: self.chosen.emit(name, value))
        self._form.addRow(label, combo)

    def show_work(self, work: Work) -> None:
        settings = work.document.sheet
        self.paper.show_paper(settings.paper)
        for name, combo in self.controls.items():
            combo.show_value(getattr(settings, name))
        has_several_keys = sheet_count(work) > 1 and settings.key is not KeyPlace.NONE
        self._form.setRowVisible(self.controls["keys_per_page"], has_several_keys)
