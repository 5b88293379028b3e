from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from wordsearch_engine import __version__
from wordsearch_engine.model.translation import tr


def _help() -> dict[str, str]:
    return {
        tr("Make a worksheet"): tr(
            "Paste or type your words, choose Print or export, then Print or Save. The page "
            "follows the list as you edit it. Double-click a word or its clue to change it."
        ),
        tr("A week's sheets"): tr(
            "Choose Add a sheet for a crossword, a scramble, bingo or a whole pack from the same "
            "words. Every sheet follows the list, and words with no clue are given one."
        ),
        tr("Themes and pictures"): tr(
            "Open Design and click a theme. Black and white suits a copier, and can be coloured "
            "in. Turn Pictures on, then click a picture in the word list to change it. Layout has "
            "the word bank, large print, name lines and your logo."
        ),
        tr("Move a word"): tr(
            "Choose Edit grid. Drag a word to move it, or its last letter to turn it, and type "
            "over any other letter. A pinned word keeps its place when you shuffle."
        ),
        tr("A sheet for each pupil"): tr(
            "In Print or export, choose Different grids, or choose New class and paste your class "
            "list. A small code on each sheet matches its key."
        ),
        tr("A book of puzzles"): tr(
            "Choose New Book in the File menu, and give it your lists. It gets a cover, contents "
            "and solutions."
        ),
        tr("A key for someone else's puzzle"): tr(
            "Open, paste or drop a file, a PDF or a photo. Check what was read, then choose Print "
            "or export. Solve finds any word, and reports words that are missing or rude."
        ),
        tr("Play"): tr(
            "Drag along a word or tap its letters, type into a crossword, or press Space to go "
            "through any other sheet or to call bingo. Teams and Timer make it a class game; F11 "
            "fills the screen for a projector, and Esc comes back."
        ),
        tr("Scrabble"): tr(
            "Click a square and type a play. Space switches between across and down, ? makes the "
            "next letter a blank, and Enter scores the play."
        ),
        tr("Your work is safe"): tr(
            "Every change can be undone. Unsaved work is copied as you go, and offered again if "
            "the program is ever cut short. Nothing leaves your computer."
        ),
    }


def _about() -> dict[str, str]:
    return {
        f"Wordsearch Studio {__version__}": tr("Free software under the MIT licence."),
        tr("Made with"): tr(
            "Qt {version} and PySide6, under the LGPL version 3. The fonts Andika, Atkinson "
            "Hyperlegible Next, Lexend and Noto Emoji, under the SIL Open Font License. Drawings "
            "from Microsoft's Fluent Emoji, under the MIT licence, and icons from Lucide, under "
            "the ISC licence. Block lists adapted from Shutterstock's, under CC BY 4.0. "
            "THIRD-PARTY-NOTICES.md has the rest.",
            version=qVersion(),
        ),
        tr("Scrabble"): tr(
            "Scrabble is a trademark of its owners, with whom this project is not affiliated. "
            "The bundled word list is not an official tournament lexicon."
        ),
    }


class HelpDialog(QDialog):
    def __init__(self, about: bool, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Wordsearch Studio") if about else tr("Quick help"))
        topics = _about() if about else _help()
        self.text = QTextBrowser()
        self.text.setAccessibleName(self.windowTitle())
        self.text.document().setDocumentMargin(16)
        self.text.setHtml(
            "".join(
                f"<h3>{escape(name)}</h3><p>{escape(body)}</p>" for name, body in topics.items()
            )
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.text)
        column.addWidget(buttons)
        room = self.screen().availableSize().height() - 70
        self.resize(680, min(400 if about else 780, room))
