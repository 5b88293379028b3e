"""The strip of a list's sheets, with its buttons. It shows a work and reports intent."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from wordsearch_engine.document.document import Document
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.strips.page_list import PageList, PageListModel
from wordsearch_gui.widgets.controls import row_of, tool_button

_CAPTION_SCALE = 0.88
_PAGE_SIDE = 66
"""Small enough for a week's five sheets to be in sight on a laptop."""


class SheetStrip(QWidget):
    def __init__(self, problem_of: Callable[[Document], str], easel: Easel) -> None:
        super().__init__()
        self.model = PageListModel(problem_of, self)
        self.pages = PageList(self.model, easel, tr("Sheets made from this list"), _PAGE_SIDE)
        captions = self.pages.font()
        captions.setPointSizeF(_CAPTION_SCALE * captions.pointSizeF())
        self.pages.setFont(captions)
        self.duplicate_button = tool_button(self.pages.duplicate)
        self.delete_button = tool_button(self.pages.delete)
        buttons = row_of(self.duplicate_button, self.delete_button)
        buttons.insertStretch(0)
        buttons.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.pages, 1)
        column.addLayout(buttons)
