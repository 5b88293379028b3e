"""Above the word list, while a sheet needs clues: which texts to show, and in what language."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.words.model import CLUE, SENTENCE
from wordsearch_gui.widgets.choice_box import ChoiceBox
from wordsearch_gui.widgets.segments import Segments


class ClueBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.column = Segments(tr("Show"), {CLUE: tr("Clues"), SENTENCE: tr("Sentences")})
        self.column.show_value(CLUE)
        self.language = ChoiceBox(
            {
                "": tr("Clues in English"),
                "es": tr("Clues in Spanish"),
                "fr": tr("Clues in French"),
                "de": tr("Clues in German"),
            }
        )
        self.language.setAccessibleName(tr("Language of suggested clues"))
        self.language.setToolTip(tr("In another language than the words, clues are translations"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.column)
        row.addWidget(self.language, 1)
        self.hide()
