"""What is on the sheet besides its grid, and how it is set."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFileDialog, QFormLayout, QHBoxLayout, QPushButton

from wordsearch_engine.document import sheet_settings as limits
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS, KeyStyle, WordBank
from wordsearch_engine.layout.wording import wordings
from wordsearch_engine.model.translation import tr
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.make.design.logo_file import read_logo
from wordsearch_gui.render.drawings import LINE_ART_FAMILY
from wordsearch_gui.widgets.choice_box import ChoiceBox, NumberBox
from wordsearch_gui.widgets.controls import heading
from wordsearch_gui.widgets.field_panel import FieldPanel, align_labels, form
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.languages import language_names
from wordsearch_gui.widgets.segments import Segments
from wordsearch_gui.widgets.text_field import TextField

_PICTURE_FILES = "*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff"
_FOR_WORD_SEARCHES = ("bank", "alphabetical", "grid_lines", "coordinates", "key_style")


class LayoutPanel(FieldPanel):
    refused = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._has_logo = False
        self._reading = Job(self)
        self._reading.succeeded.connect(lambda logo: self.edit(tr("Add Logo"), logo=logo))
        self._reading.failed.connect(self.refused)
        sections = {
            tr("Words and letters"): self._words_and_letters(),
            tr("Top of the page"): self._top(),
            tr("Page"): self._page(),
            tr("Answer key"): self._key(),
        }
        self._forms = list(sections.values())
        align_labels(*self._forms)
        for title, rows in sections.items():
            self.column.addWidget(heading(title))
            self.column.addLayout(rows)
            self.column.addSpacing(8)
        self.column.addStretch()

    def show_document(self, document: Document, has_sheet_before: bool) -> None:
        self.show_fields(document.sheet)
        shown = dict.fromkeys(_FOR_WORD_SEARCHES, document.is_word_search)
        self.show_rows(self._forms, shown | {"shares_page": has_sheet_before})

    def _words_and_letters(self) -> QFormLayout:
        rows, undo = form(), tr("Change Layout")
        rows.addRow(tr("Word &bank"), self.choice("bank", tr("Change Word Bank"), _banks()))
        rows.addRow(tr("F&ont"), self.chooser("font", tr("Change Font"), _FontBox()))
        rows.addRow(self.switch("large_print", tr("Change Large Print"), tr("&Large print")))
        rows.addRow(self.switch("alphabetical", undo, tr("Words in alphabetical order")))
        rows.addRow(self.switch("grid_lines", undo, tr("Lines between the letters")))
        rows.addRow(self.switch("coordinates", undo, tr("Row and column numbers")))
        return rows

    def _top(self) -> QFormLayout:
        lines, undo = QHBoxLayout(), tr("Change Name Lines")
        lines.addWidget(self.switch("name_line", undo, tr("Name")))
        lines.addWidget(self.switch("class_line", undo, tr("Class")))
        lines.addWidget(self.switch("date_line", undo, tr("Date")))
        instructions = TextField(tr("Instructions"), tr("Written to suit the puzzle"))
        self.text("instructions", tr("Change Instructions"), instructions)
        languages = {"": tr("Same as the words"), **language_names(wordings())}
        language = self.choice("language", tr("Change Language"), languages)
        language.setToolTip(tr("The language of the instructions, the name lines and the key"))
        self.logo_button = QPushButton()
        self.logo_button.clicked.connect(self._add_or_remove_logo)
        self.bind("logo", self.logo_button, self._show_logo)
        rows = form()
        rows.addRow(tr("Lines for"), lines)
        rows.addRow(tr("&Instructions"), instructions)
        rows.addRow(tr("Written in"), language)
        rows.addRow(tr("Logo"), self.logo_button)
        return rows

    def _page(self) -> QFormLayout:
        ways = Segments(tr("Orientation"), {False: tr("Portrait"), True: tr("Landscape")})
        margin = NumberBox(tr("Margins"), limits.MIN_MARGIN_MM, limits.MAX_MARGIN_MM)
        margin.setSuffix(" " + tr("mm"))
        footer = TextField(tr("Footer"), tr("Such as your school's name"))
        rows = form()
        rows.addRow(tr("Orientation"), self.chooser("landscape", tr("Turn the Page"), ways))
        rows.addRow(tr("&Margins"), self.chooser("margin_mm", tr("Change Margins"), margin))
        rows.addRow(tr("Footer"), self.text("footer", tr("Change Footer"), footer))
        label, tip = tr("Share a page with the sheet before"), tr("If both fit on it")
        rows.addRow(self.switch("shares_page", tr("Change Layout"), label, tip))
        return rows

    def _key(self) -> QFormLayout:
        rows = form()
        rows.addRow(tr("St&yle"), self.choice("key_style", tr("Change Key Style"), _key_styles()))
        tip = tr("The same small code on a sheet and its key shows that they belong together")
        rows.addRow(self.switch("corner_code", tr("Change Layout"), tr("Code in the corner"), tip))
        return rows

    def _show_logo(self, logo: bytes | None) -> None:
        self._has_logo = logo is not None
        self.logo_button.setText(tr("Remove") if logo else tr("Choose…"))
        self.logo_button.setIcon(icon("trash-2") if logo else icon("image"))

    def _add_or_remove_logo(self) -> None:
        if self._has_logo:
            self.edit(tr("Remove Logo"), logo=None)
            return
        kinds = tr("Pictures ({patterns});;All files (*)", patterns=_PICTURE_FILES)
        name, _ = QFileDialog.getOpenFileName(self, tr("Choose a picture"), "", kinds)
        if name:
            self._reading.start(read_logo, Path(name))


class _FontBox(ChoiceBox):
    """Lists the computer's own fonts only once it is opened: there may be thousands."""

    def __init__(self) -> None:
        super().__init__({family: family for family in BUNDLED_FONTS})

    def showPopup(self) -> None:
        for family in QFontDatabase.families(QFontDatabase.WritingSystem.Any):
            if family != LINE_ART_FAMILY and not QFontDatabase.isPrivateFamily(family):
                self.offer(family, family)
        super().showPopup()


def _banks() -> dict[WordBank, str]:
    return {
        WordBank.WORDS: tr("The words"),
        WordBank.COPY: tr("Words to copy out"),
        WordBank.CLUES: tr("Clues with blanks"),
        WordBank.SCRAMBLED: tr("Scrambled words"),
        WordBank.FIRST_LETTERS: tr("First letters"),
        WordBank.COUNT: tr("Only how many"),
        WordBank.NONE: tr("Nothing"),
    }


def _key_styles() -> dict[KeyStyle, str]:
    return {
        KeyStyle.CAPSULES: tr("Outlined words"),
        KeyStyle.SHADED: tr("Shaded cells"),
        KeyStyle.FADED: tr("Other letters faded"),
        KeyStyle.ANSWERS_ONLY: tr("No other letters"),
    }
