"""A control for everything in a recipe: the usual ones in front, the rest tucked away."""

import re
from dataclasses import replace

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLabel, QWidget

from wordsearch_engine.activities import NAMES, activity_named
from wordsearch_engine.generator.rules import crossings_of, directions_of
from wordsearch_engine.library.languages import language_of_list
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.limits import MAX_SIDE, MAX_WORDS, MIN_SIDE
from wordsearch_engine.model.recipe import (
    WORD_SEARCH,
    Crossings,
    Level,
    MessageFit,
    Recipe,
    level_names,
)
from wordsearch_engine.model.translation import tr
from wordsearch_engine.model.word_form import spelled_out, without_article
from wordsearch_gui.make.activity_options import ActivityOptions
from wordsearch_gui.make.shape_box import ShapeBox
from wordsearch_gui.widgets.choice_box import ChoiceBox, NumberBox
from wordsearch_gui.widgets.compass import Compass
from wordsearch_gui.widgets.controls import hint
from wordsearch_gui.widgets.field_panel import FieldPanel, align_labels, form
from wordsearch_gui.widgets.languages import language_name, language_names
from wordsearch_gui.widgets.more_button import MoreButton
from wordsearch_gui.widgets.plain_text import plain_tooltip
from wordsearch_gui.widgets.text_field import TextField

_CHOSEN_SIZE = "chosen"
_WORDS_LOOKED_AT = 100
_USUAL_SIDE = 12


class OptionsPanel(FieldPanel):
    def __init__(self) -> None:
        super().__init__()
        self._recipe = Recipe()
        self._heeded: tuple[str, ...] = ()
        self._usual = self._usual_options()
        self.more = QWidget()
        self.more_button = MoreButton(self.more)
        self._rare = self._rare_options()
        self.more.setLayout(self._rare)
        self.own = ActivityOptions(self._usual, self._rare)
        align_labels(self._usual, self._rare)
        self.own.chosen.connect(self._choose_own)
        self._usual.insertRow(1, self.own)
        self.summary = hint()
        self.column.addWidget(self.summary)
        self.column.addLayout(self._usual)
        self.column.addWidget(self.more_button)
        self.column.addWidget(self.more)
        self.column.addStretch()

    def _usual_options(self) -> QFormLayout:
        self.level = ChoiceBox(level_names())
        self.level.chosen.connect(self._choose_level)
        self.level_hint = hint(" ")
        self.compass = Compass()
        self.compass.chosen.connect(lambda on: self.edit(tr("Change Directions"), directions=on))
        sizings = {
            "auto": tr("Automatic"),
            "smallest": tr("Smallest that fits"),
            _CHOSEN_SIZE: tr("Exactly"),
        }
        self.sizing = ChoiceBox(sizings)
        self.sizing.chosen.connect(self._choose_sizing)
        self.shape = ShapeBox()
        self.shape.chosen.connect(lambda shape: self.edit(tr("Change Shape"), shape=shape))
        self.lower_case = self.switch("lower_case", tr("Change Case"), tr("Lower-&case letters"))
        self.message = TextField(tr("Hidden message"), tr("In the leftover letters"))
        self.message.textEdited.connect(self._type_message)
        self.exact_message = QCheckBox(tr("Use every leftover letter"))
        self.exact_message.setToolTip(
            tr("The grid is sized so that the letters no word uses are the message and no more")
        )
        self.exact_message.clicked.connect(self._choose_message_fit)
        languages = {"": tr("Automatic"), **language_names()}
        self.language = self.choice("language", tr("Change Language"), languages)
        self.language.setToolTip(tr("Decides the sheet's wording, capitals and blocked words"))
        self.skip_articles = self.switch(
            "skip_articles",
            tr("Change Articles"),
            tr("Keep articles out of the grid"),
            tr("The list still says “der Hund” or “la casa”, and the grid hides HUND or CASA"),
        )
        self.spell_out_umlauts = self.switch(
            "spell_out_umlauts",
            tr("Change Umlauts"),
            tr("Write Ä as AE in the grid"),
            tr("Ä, Ö, Ü and ß become AE, OE, UE and SS, as in a crossword"),
        )
        self.keep_apostrophes = self.switch(
            "keep_apostrophes",
            tr("Change Apostrophes"),
            tr("Keep apostrophes in the grid"),
            tr("Each takes a cell, so that “we'll” is not hidden as WELL"),
        )
        self._directions = directions = QHBoxLayout()
        self._extent_row = self._extent()
        directions.addWidget(self.compass)
        directions.addSpacing(8)
        directions.addWidget(self.level_hint, 1)
        rows = form()
        rows.addRow(tr("&Level"), self.level)
        rows.addRow(tr("Directions"), directions)
        rows.addRow(tr("Si&ze"), self.sizing)
        rows.addRow("", self._extent_row)
        rows.addRow(tr("Sh&ape"), self.shape)
        rows.addRow("", self.lower_case)
        rows.addRow(tr("&Message"), self.message)
        rows.addRow("", self.exact_message)
        rows.addRow(tr("Lan&guage"), self.language)
        rows.addRow("", self.skip_articles)
        rows.addRow("", self.spell_out_umlauts)
        rows.addRow("", self.keep_apostrophes)
        return rows

    def _extent(self) -> QHBoxLayout:
        self.rows = NumberBox(tr("Rows"), MIN_SIDE, MAX_SIDE)
        self.columns = NumberBox(tr("Columns"), MIN_SIDE, MAX_SIDE)
        for box in (self.rows, self.columns):
            box.setToolTip(box.accessibleName())
            box.chosen.connect(self._choose_extent)
        extent = QHBoxLayout()
        extent.setSpacing(6)
        extent.addWidget(self.rows, 1)
        extent.addWidget(QLabel("×"))
        extent.addWidget(self.columns, 1)
        return extent

    def _rare_options(self) -> QFormLayout:
        crossings = {
            Crossings.OFF: tr("Off"),
            Crossings.ALLOWED: tr("Allowed"),
            Crossings.PREFERRED: tr("Preferred"),
        }
        self.crossings = ChoiceBox(crossings)
        self.crossings.setToolTip(tr("Whether words may share a letter"))
        self.crossings.chosen.connect(lambda way: self.edit(tr("Change Crossings"), crossings=way))
        self.draw = NumberBox(tr("How many of the words to use"), 0, MAX_WORDS)
        self.draw.setSpecialValueText(tr("All in the list"))
        self.draw.setToolTip(tr("Use only this many of the words. Shuffle picks others"))
        self.draw.chosen.connect(lambda n: self.edit(tr("Change Words Used"), True, draw=n or None))
        self.filler = TextField(tr("Filler letters"), tr("Any letters"))
        self.filler.setToolTip(tr("The letters that fill the rest of the grid"))
        self.text("filler", tr("Change Filler"), self.filler)
        self.blocked = TextField(tr("Words that must never appear"), tr("Words to keep out"))
        self.blocked.setToolTip(tr("Rude words are always kept out. Add more, with commas between"))
        self.blocked.textEdited.connect(self._type_blocked)
        self.seed = TextField(tr("Seed"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,200}")))
        self.seed.setToolTip(tr("The same words, options and seed always give the same grid"))
        self.seed.textEdited.connect(self._type_seed)
        self.keep_accents = self.switch(
            "keep_accents", tr("Change Accents"), tr("Keep accents in the grid")
        )
        self.classic = self.switch(
            "classic",
            tr("Change Rules"),
            tr("Classic: only A to Z, in a square"),
            tr("Up to 20 words with no spaces or accents, hidden in all eight directions"),
        )
        rows = form()
        rows.addRow(tr("Crossings"), self.crossings)
        rows.addRow(tr("Words to use"), self.draw)
        rows.addRow(tr("Fill with"), self.filler)
        rows.addRow(tr("Never spell"), self.blocked)
        rows.addRow(tr("See&d"), self.seed)
        rows.addRow(self.keep_accents)
        rows.addRow(self.classic)
        return rows

    def _choose_level(self, level: Level) -> None:
        self.edit(tr("Change Level"), level=level, directions=None, crossings=None)

    def _choose_own(self, options: object, is_typed: bool) -> None:
        self.edit(tr("Change Options"), is_typed, options=options)

    def _choose_sizing(self, sizing: str) -> None:
        if sizing == _CHOSEN_SIZE:
            self._choose_extent()
        else:
            self.edit(tr("Change Size"), size=sizing)

    def _choose_extent(self) -> None:
        rows = self.rows.value()
        columns = rows if self._recipe.classic else self.columns.value()
        self.edit(tr("Change Size"), True, size=(rows, columns))

    def _type_message(self, text: str) -> None:
        fit = self._recipe.message_fit if self._recipe.message else MessageFit.BEST
        self.edit(tr("Change Message"), True, message=text, message_fit=fit)

    def _choose_message_fit(self, exact: bool) -> None:
        self.edit(tr("Change Message"), message_fit=MessageFit.BEST if exact else MessageFit.FIRST)

    def _type_blocked(self, text: str) -> None:
        self.edit(tr("Keep Words Out"), True, blocked_words=_split_words(text))

    def _type_seed(self, text: str) -> None:
        if text.strip("-"):
            self.edit(tr("Change Seed"), True, seed=int(text))

    def show_recipe(self, recipe: Recipe, grid: Grid | None) -> None:
        self._recipe = recipe
        self._show_activity(recipe)
        self._show_language(recipe)
        self.show_fields(recipe)
        self._show_size(recipe, grid)
        self.level.show_value(recipe.level)
        follows_level = recipe.directions is None and not recipe.classic
        self.level_hint.setText(_level_hints()[recipe.level] if follows_level else "")
        self.compass.show_directions(directions_of(recipe))
        self.shape.show_shape(recipe.shape)
        self.message.show_text(recipe.message)
        self.message.setToolTip(plain_tooltip(recipe.message) if recipe.message else "")
        self.exact_message.setChecked(recipe.message_fit is not MessageFit.FIRST)
        self._usual.setRowVisible(
            self.exact_message, bool(recipe.message) and "message" in self._heeded
        )
        self.crossings.show_value(crossings_of(recipe))
        self.draw.show_value(recipe.draw or 0)
        if not self.seed.hasFocus() or self.seed.text().strip("-"):
            self.seed.show_text(str(recipe.seed))
        if _split_words(self.blocked.text()) != recipe.blocked_words:
            self.blocked.setText(", ".join(recipe.blocked_words))
        if recipe.classic:
            self.more_button.setChecked(True)
        for control in (
            *(self.level, self.compass, self.columns, self.shape, self.lower_case),
            *(self.message, self.exact_message, self.skip_articles, self.spell_out_umlauts),
            *(self.crossings, self.draw, self.filler, self.blocked, self.keep_accents),
            self.keep_apostrophes,
        ):
            control.setEnabled(not recipe.classic)

    def _show_activity(self, recipe: Recipe) -> None:
        activity = activity_named(recipe.activity if recipe.activity in NAMES else WORD_SEARCH)
        self.own.show_options(activity.options, recipe)
        self._usual.setRowVisible(self.own, bool(activity.options))
        is_word_search = recipe.activity == WORD_SEARCH
        self.summary.say("" if is_word_search else activity.summary)
        self._heeded = activity.heeds
        for rows, name, row in (
            (self._usual, "directions", self._directions),
            (self._usual, "size", self.sizing),
            (self._usual, "size", self._extent_row),
            (self._usual, "shape", self.shape),
            (self._usual, "lower_case", self.lower_case),
            (self._usual, "message", self.message),
            (self._rare, "crossings", self.crossings),
            (self._rare, "filler", self.filler),
            (self._rare, "keep_accents", self.keep_accents),
            (self._rare, "classic", self.classic),
        ):
            rows.setRowVisible(row, name in self._heeded)

    def _show_size(self, recipe: Recipe, grid: Grid | None) -> None:
        if isinstance(recipe.size, tuple):
            self.sizing.show_value(_CHOSEN_SIZE)
            rows, columns = recipe.size
        else:
            self.sizing.show_value(recipe.size)
            if grid is None and recipe.entries:
                return
            rows, columns = (grid.rows, grid.columns) if grid else (_USUAL_SIDE, _USUAL_SIDE)
        self.rows.show_value(rows)
        self.columns.show_value(columns)

    def _show_language(self, recipe: Recipe) -> None:
        """Articles, umlauts and apostrophes are asked about only when the list has some."""
        guess = language_name(language_of_list(replace(recipe, language="")))
        self.language.setItemText(0, tr("Automatic ({language})", language=guess))
        self.language.offer(recipe.language, language_name(recipe.language))
        words = [entry.word for entry in recipe.entries[:_WORDS_LOOKED_AT]]
        has_articles = any(without_article(word, recipe.language) != word for word in words)
        has_umlauts = recipe.language in ("", "de") and any(spelled_out(w) != w for w in words)
        self._usual.setRowVisible(self.skip_articles, has_articles or recipe.skip_articles)
        has_apostrophes = any(re.search(r"\w['’]\w", word) for word in words)
        has = {"spell_out_umlauts": has_umlauts, "keep_apostrophes": has_apostrophes}
        shown = {n: n in self._heeded and (has[n] or getattr(recipe, n)) for n in has}
        self.show_rows([self._usual], shown)


def _level_hints() -> dict[Level, str]:
    return {
        Level.STARTER: tr("A small grid, for ages 4 to 6"),
        Level.EASY: tr("Words go across and down"),
        Level.MEDIUM: tr("Across, down and diagonally"),
        Level.HARD: tr("Every way, backwards too"),
        Level.EXPERT: tr("Every way, with false starts"),
    }


def _split_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.split(r"[,;\s]+", text) if word)
