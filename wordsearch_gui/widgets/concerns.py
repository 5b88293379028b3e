"""The last check: whatever deserves a look before printing, each with a button that mends it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QInputDialog, QPushButton, QVBoxLayout, QWidget

from wordsearch_engine.document.work import Work
from wordsearch_engine.model.translation import tr, trn
from wordsearch_gui.session.session import Session
from wordsearch_gui.widgets.banner import Banner, Message, Remedy
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.plain_text import plain_tooltip

if TYPE_CHECKING:
    from wordsearch_engine.exporters.last_check import Concern, Mend


class Concerns(QWidget):
    """A few at a time, so that the page keeps its room. It takes none while all is well."""

    def __init__(self, session: Session[Work], most: int) -> None:
        super().__init__()
        self.concerns: Sequence[Concern] = ()
        self._session, self._first = session, 0
        self.rows = [Banner() for _ in range(most)]
        self.more_button = styled(QPushButton(), "quiet")
        self.more_button.setAutoDefault(False)
        self.more_button.clicked.connect(self._show_next)
        self.setAccessibleName(tr("To check before printing"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for widget in (*self.rows, self.more_button):
            column.addWidget(widget)
        self.hide()

    @property
    def text(self) -> str:
        return "\n".join(concern.text for concern in self.concerns)

    def show_concerns(self, concerns: "Sequence[Concern]") -> None:
        self.concerns = concerns
        self._first = self._first if self._first < len(concerns) else 0
        shown = iter(concerns[self._first :])
        for row in self.rows:
            concern = next(shown, None)
            row.show_message(self._message(concern) if concern else None)
        others = len(concerns) - len(concerns[self._first : self._first + len(self.rows)])
        self.more_button.setText(trn("{n} more to check", "{n} more to check", others))
        self.more_button.setVisible(others > 0)
        self.setVisible(bool(concerns))

    def _message(self, concern: "Concern") -> Message:
        remedies = (Remedy(mend.label, partial(self._mend, mend)) for mend in concern.mends)
        return Message(concern.text, tuple(remedies))

    def _show_next(self) -> None:
        self._first += len(self.rows)
        self.show_concerns(self.concerns)

    def _mend(self, mend: "Mend") -> None:
        answers, label = [], mend.label.rstrip("…")
        if mend.question:
            text, is_given = QInputDialog.getText(self, label, plain_tooltip(mend.question))
            if not (is_given and text.strip()):
                return
            answers.append(" ".join(text.split()))
        self._session.edit(mend.change(self._session.value, *answers), label)
