from dataclasses import replace
from functools import cached_property, partial

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import Ink, Pictures
from wordsearch_engine.library.picture_words import picture_words
from wordsearch_engine.library.pictures import LATIN_LANGUAGES
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.easel import Easel
from wordsearch_gui.make.design.theme_gallery import ThemeGallery
from wordsearch_gui.session.starting_points import sample_document
from wordsearch_gui.widgets.controls import rule
from wordsearch_gui.widgets.field_panel import MARGIN, FieldPanel, form
from wordsearch_gui.widgets.segments import Segments
from wordsearch_gui.widgets.turns import one_at_a_time


class DesignPanel(FieldPanel):
    """Ink, pictures and theme: what makes a sheet inviting."""

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        inks = {Ink.LINE: tr("Black and white"), Ink.COLOUR: tr("Colour")}
        self.ink = self.chooser("ink", tr("Change Ink"), Segments(tr("Ink"), inks))
        self.ink.buttons[Ink.LINE].setToolTip(tr("Outlines that copy well and can be coloured in"))
        uses = {
            Pictures.OFF: tr("None"),
            Pictures.BESIDE: tr("With words"),
            Pictures.ONLY: tr("Only"),
        }
        switch = Segments(tr("Pictures"), uses)
        self.pictures = self.chooser("pictures", tr("Change Pictures"), switch)
        switch.buttons[Pictures.BESIDE].setToolTip(tr("A picture beside each word that has one"))
        switch.buttons[Pictures.ONLY].setToolTip(
            tr("Pictures in place of the words, each with a line to write on")
        )
        self.gallery = ThemeGallery(easel)
        self.gallery.chosen.connect(lambda theme: self.edit(tr("Change Theme"), True, theme=theme))
        self.bind("theme", self.gallery, self.gallery.show_value)

        rows = form()
        rows.setContentsMargins(MARGIN, 0, MARGIN, MARGIN - 2)
        rows.addRow(tr("Ink"), self.ink)
        rows.addRow(tr("Pictures"), self.pictures)
        self.column.setContentsMargins(0, MARGIN - 2, 0, 0)
        self.column.setSpacing(0)
        self.column.addLayout(rows)
        self.column.addWidget(rule())
        self.column.addWidget(self.gallery, 1)
        # Turning pictures on may need all of these at once, to tell the list's language.
        one_at_a_time(self, [partial(picture_words, language) for language in LATIN_LANGUAGES])

    def show_document(self, document: Document) -> None:
        self.show_fields(document.sheet)
        if document.result:
            self.gallery.show_document(document)
        elif not document.recipe.entries or not self.gallery.thumbnails:
            self.gallery.show_document(replace(self._sample, sheet=document.sheet))

    @cached_property
    def _sample(self) -> Document:
        """Stands in for a puzzle that has no grid yet."""
        return sample_document()
