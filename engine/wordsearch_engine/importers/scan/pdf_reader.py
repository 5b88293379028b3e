"""Choosing a PDF's page, and reading it by its text or, failing that, by its picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from wordsearch_engine.importers.scan import notes, refusals
from wordsearch_engine.importers.scan.arrays import as_points
from wordsearch_engine.importers.scan.clue_lists import clues_on
from wordsearch_engine.importers.scan.gaps import holes_in
from wordsearch_engine.importers.scan.glyph_grids import TextGrid, find_grids
from wordsearch_engine.importers.scan.glyph_lines import text_lines, tilted_lines
from wordsearch_engine.importers.scan.page_lines import IsHidden, Line, hidden_in
from wordsearch_engine.importers.scan.pdf_file import Pdf, open_pdf
from wordsearch_engine.importers.scan.picture_reader import read_picture, read_words_around
from wordsearch_engine.importers.scan.pictures import encoded
from wordsearch_engine.importers.scan.titles import title_of
from wordsearch_engine.importers.scan.word_list import Listed, listed_words, passed_over
from wordsearch_engine.model.draft import Crop, Draft, Picture
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Entry

_PAGES_SURVEYED = 40
"""Later pages are offered unseen, so that a whole book opens promptly."""
_PICTURES_TRIED = 4
_LIST_PAGES = 8


def read_pdf(
    data: bytes, page: int | None, crop: Crop | None, words: Sequence[str], report: Report
) -> Draft:
    with open_pdf(data) as pdf:
        reader = _Reader(pdf, crop, words, report)
        pages = reader.survey()
        # A page whose grid is text is a surer thing than a cover with a picture on it.
        with_text = [n for n in pages if n < _PAGES_SURVEYED and reader.grids(n)]
        tries = with_text[:1] or pages[:_PICTURES_TRIED] or [0]
        refusal = refusals.no_grid()
        for number in tries if page is None else [page]:
            try:
                draft = reader.read(number)
            except InputError as error:
                if error.code in (refusals.STRUCK_THROUGH, refusals.OTHER_ALPHABET):
                    refusal = error
                elif error.code != refusals.NO_GRID:
                    raise
                pages = [other for other in pages if other != number]
                continue
            pages = sorted({*pages, number})
            warnings = (*notes.page_taken(number, pages), *draft.warnings)
            return replace(draft, page=number, pages=tuple(pages), warnings=warnings)
    raise refusal


class _Reader:
    def __init__(self, pdf: Pdf, crop: Crop | None, words: Sequence[str], report: Report) -> None:
        self._pdf, self._crop, self._words, self._report = pdf, crop, words, report
        self._glyphs = cache(pdf.glyphs)
        self.grids = cache(lambda number: find_grids(self._glyphs(number)))

    def survey(self) -> list[int]:
        """The pages that may hold a puzzle. One that repeats an earlier grid is its key."""
        pages: list[int] = []
        seen: list[Grid] = []
        count = min(self._pdf.page_count, _PAGES_SURVEYED)
        for number in range(count):
            self._report(number, count + 1)
            if grids := [found.grid for found in self.grids(number)]:
                if not all(any(_is_key_of(grid, other) for other in seen) for grid in grids):
                    pages.append(number)
                    seen += grids
            elif self._pdf.may_picture_a_grid(number):
                pages.append(number)
        return [*pages, *range(count, self._pdf.page_count)]

    def read(self, number: int) -> Draft:
        grids = find_grids(self._glyphs(number), self._crop) if self._crop else self.grids(number)
        image = self._pdf.render(number)
        if not grids:
            return read_picture(image, self._crop, self._words, self._report)
        found = grids[0]
        lines = self._lines(number, found)
        is_hidden = hidden_in(found.grid, lines)
        listed = listed_words(lines, is_hidden, found.top)
        title = title_of(lines, [line for _, line in listed], found.top)
        words, listed = self._whole_list(number, found.grid, listed, is_hidden)
        clues = clues_on(lines, listed) if len(words) == len(listed) else ()
        words, listed = ([], []) if clues else (words, listed)
        centres = as_points(np.array(found.places) * image.size)
        if not words and not self._words and self._pdf.may_picture_a_grid(number):
            words = read_words_around(image, found.grid, centres)
        holes = holes_in(found.grid, in_shapes=False)
        on_cells = [*notes.doubtful_cells(found.grid, found.doubtful), *notes.holes(holes)]
        lasting = notes.text_passed_over(passed_over(lines, listed, is_hidden), title)
        lasting += notes.only_clues(clues)
        missing = notes.missing_words([word for word in words if not is_hidden(word)])
        warnings = [*on_cells, *lasting, *missing]
        if not (words or self._words or clues):
            warnings.append(notes.no_word_list())
        if any(not _is_key_of(other.grid, found.grid) for other in grids[1:]):
            warnings.append(notes.several_grids())
        return Draft(
            found.grid,
            tuple(map(Entry, dict.fromkeys(words))),
            title,
            tuple(warnings),
            found.doubtful | holes,
            picture=Picture(encoded(image), centres),
            clues=clues,
            lasting_warnings=tuple(lasting),
        )

    def _lines(self, number: int, *grids: TextGrid) -> list[Line]:
        used = frozenset().union(*(found.glyphs for found in (*grids, *self.grids(number))))
        glyphs = self._glyphs(number)
        level = text_lines([glyph for glyph in glyphs if glyph not in used])
        return level + tilted_lines(self._pdf.tilted_glyphs(number), glyphs)

    def _whole_list(
        self, number: int, grid: Grid, listed: Listed, is_hidden: IsHidden
    ) -> tuple[list[str], Listed]:
        """The words on this page and later ones, and what this page gave to them."""
        words = [word for word, _ in listed] + self._words_overleaf(number, grid)
        may_be_clues = 2 * sum(map(is_hidden, words)) <= len(words)
        if may_be_clues and (answers := self._words_of_key(number, grid)):
            return answers, []
        return words, listed

    def _words_overleaf(self, number: int, grid: Grid) -> list[str]:
        """A long list runs on to pages that have no grid of their own."""
        is_hidden = hidden_in(grid)
        words: list[str] = []
        for later in range(number + 1, min(number + 1 + _LIST_PAGES, self._pdf.page_count)):
            if self.grids(later):
                break
            more = [word for word, _ in listed_words(self._lines(later), is_hidden)]
            if not any(len(word) > 3 and is_hidden(word) for word in more):
                break
            words += more
        return words

    def _words_of_key(self, number: int, grid: Grid) -> list[str]:
        """A sheet that gives only clues may still have its words on the answer page."""
        for later in range(number + 1, min(self._pdf.page_count, _PAGES_SURVEYED)):
            if any(_is_key_of(found.grid, grid) for found in self.grids(later)):
                return [word for word, _ in listed_words(self._lines(later), hidden_in(grid))]
        return []


def _is_key_of(key: Grid, puzzle: Grid) -> bool:
    """Whether `key` is the puzzle again, perhaps with the filler letters left out."""
    letters = [(r, c, letter.casefold()) for (r, c), letter in key.letters()]
    for down in range(puzzle.rows - key.rows + 1):
        for right in range(puzzle.columns - key.columns + 1):
            if all((puzzle.at((r + down, c + right)) or "").casefold() == x for r, c, x in letters):
                return True
    return False
