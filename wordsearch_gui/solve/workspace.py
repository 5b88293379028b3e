"""Having the program solve the open puzzle: find a word, solve all, discover, and a report."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from wordsearch_engine.document import edits
from wordsearch_engine.document.document import Opened, scan_of
from wordsearch_engine.library.discovering import discover_words
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Grid, Span
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr, trn
from wordsearch_engine.solver.report import Finding, leftover, read_out
from wordsearch_engine.solver.search import describe
from wordsearch_gui.jobs import puzzle_work
from wordsearch_gui.jobs.job import Job
from wordsearch_gui.session.puzzle_session import PuzzleSession
from wordsearch_gui.solve.leftover_panel import LeftoverPanel
from wordsearch_gui.widgets.busy_bar import BusyBar
from wordsearch_gui.widgets.capsules import Capsule
from wordsearch_gui.widgets.colours import capsule_colours, problem_colour
from wordsearch_gui.widgets.controls import heading, row_of, rule
from wordsearch_gui.widgets.grid_model import CellLook, GridModel
from wordsearch_gui.widgets.grid_view import GridView
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.paper import on_desk
from wordsearch_gui.widgets.result_list import Result, ResultList
from wordsearch_gui.widgets.workspace import PuzzleWorkspace

_MOST_RESULTS = 2000
_MOST_CELLS_READ_OUT = MAX_SIDE * MAX_SIDE


class SolveWorkspace(PuzzleWorkspace):
    correction_requested = Signal()
    overlay_requested = Signal()

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__(session)
        self._grid: Grid | None = None
        """The one on show. Answers may come for it when the document has moved on, unseen."""
        self._examined: object = None
        self._query: Callable[[], None] = self._find
        self.search_job, self.report_job = Job(self), Job(self)
        self.model = GridModel(self)
        self.grid = GridView(self.model)
        self.find_box = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Type a word"))
        self.find_box.setAccessibleName(tr("Find a word"))
        self.solve_button = QPushButton(icon("list-checks"), tr("&Solve all"))
        self.discover_button = QPushButton(icon("sparkles"), tr("&Discover words"))
        self.discover_button.setToolTip(tr("List the words in the grid, longest first"))
        self.results_heading = heading(tr("Places"))
        self.results = ResultList(tr("Places where words were found"))
        self.results.setSelectionMode(ResultList.SelectionMode.ExtendedSelection)
        self.add_button = QPushButton(tr("Add the selected words to the list"))
        self.leftover = LeftoverPanel()
        self.report = ResultList(tr("Report"))
        self.correct_button = QPushButton(icon("pencil"), tr("Correct the grid…"))
        self.overlay_button = QPushButton(icon("image"), tr("Key on the picture…"))
        self.overlay_button.setToolTip(tr("Save the original picture with the answers drawn on it"))
        self._arrange()
        self._connect()
        self.first_focus = self.find_box

    def _arrange(self) -> None:
        side = QWidget()
        side.setMaximumWidth(62 * self.fontMetrics().averageCharWidth())
        column = QVBoxLayout(side)
        column.setContentsMargins(14, 10, 14, 12)
        column.addWidget(heading(tr("Find")))
        column.addWidget(self.find_box)
        column.addLayout(row_of(self.solve_button, self.discover_button))
        column.addWidget(BusyBar(self.search_job, tr("Searching…")))
        column.addSpacing(6)
        column.addWidget(self.results_heading)
        column.addWidget(self.results, 5)
        column.addWidget(self.add_button)
        column.addWidget(self.leftover)
        column.addSpacing(6)
        column.addWidget(heading(tr("Report")))
        column.addWidget(self.report, 2)
        column.addLayout(row_of(self.correct_button, self.overlay_button))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(side, 2)
        row.addWidget(rule(upright=True))
        row.addWidget(on_desk(self.grid), 4)

    def _connect(self) -> None:
        self.session.changed.connect(self.refresh_if_seen)
        self.find_box.textEdited.connect(lambda: self._ask(self._find))
        self.solve_button.clicked.connect(self.solve_all)
        self.discover_button.clicked.connect(lambda: self._ask(self._discover))
        self.add_button.clicked.connect(self._add_selected)
        self.correct_button.clicked.connect(self.correction_requested)
        self.overlay_button.clicked.connect(self.overlay_requested)
        self.search_job.succeeded.connect(self._show_places)
        self.search_job.failed.connect(self._show_search_failure)
        self.report_job.succeeded.connect(self._show_findings)
        self.report_job.failed.connect(self._show_report_failure)
        self.results.itemSelectionChanged.connect(self._highlight)
        self.report.itemSelectionChanged.connect(self._highlight)

    def solve_all(self) -> None:
        self._ask(self._solve)

    def refresh(self) -> None:
        document = self.session.value
        puzzle = document.puzzle if document.is_word_search else None
        grid = self._grid = puzzle.grid if puzzle else None
        self.grid.empty_text = (
            tr("Open or drop a puzzle here: a file, a PDF or a photo.")
            if document.is_word_search
            else tr("Solve searches word searches. To go through this sheet's answers, open Play.")
        )
        self.grid.redraw()
        self.find_box.setEnabled(grid is not None)
        self.discover_button.setEnabled(grid is not None)
        self.solve_button.setEnabled(bool(grid and document.sought_words))
        self.correct_button.setVisible(isinstance(document, Opened))
        self.overlay_button.setVisible(scan_of(document) is not None)
        blocked, form = document.recipe.blocked_words, document.known_form
        subject = (grid, document.sought_words, document.language, blocked, form)
        if subject != self._examined:
            self._examined = subject
            self._show_leftover([])
            self.report.show_results([])
            self.results.show_results([])
            if grid:
                self.report_job.start(puzzle_work.findings, *subject)
            else:
                self.report_job.cancel()
            self._ask(self._query)

    def _ask(self, query: Callable[[], None]) -> None:
        self._query = query
        if query != self._find:
            self.find_box.clear()
        self.search_job.cancel()
        self.report.clearSelection()
        query()

    def _find(self) -> None:
        text = self.find_box.text().strip()
        self._seek([text] if text else [])

    def _solve(self) -> None:
        self._seek(self.session.value.sought_words)

    def _seek(self, words: list[str]) -> None:
        if self._grid and words:
            document = self.session.value
            language, form = document.recipe.language, document.known_form
            self.search_job.start(puzzle_work.occurrences, self._grid, words, language, form)
        else:
            self._show_places({})

    def _discover(self) -> None:
        if self._grid:
            self.search_job.start(
                discover_words, self._grid, language=self.session.value.recipe.language
            )
        else:
            self._show_places({})

    def _show_places(self, found: dict[str, list[Span]]) -> None:
        is_named = self._query != self._find
        places = list(
            islice(((w, span) for w, spans in found.items() for span in spans), _MOST_RESULTS)
        )
        colours = capsule_colours(span for _, span in places)
        results = [
            Result(
                f"{word}: {describe(span)}" if is_named else describe(span), word, (span,), colour
            )
            for (word, span), colour in zip(places, colours, strict=True)
        ]
        total = sum(map(len, found.values()))
        if total > len(results):
            title = tr("The first {shown} of {total} places", shown=len(results), total=total)
        else:
            title = trn("{n} place", "{n} places", total) if total else tr("Places")
        self.results_heading.setText(title)
        was_asked = found or self._query == self._discover
        if was_asked:
            advice = tr("Not in the grid.")
        elif self._grid is None:
            advice = ""
        elif self.session.value.sought_words:
            advice = tr("Type a word, or choose Solve all.")
        else:
            advice = tr("This grid has no word list. Type a word, or choose Discover words.")
        self.results.show_results(results, advice)
        self._show_leftover(list(found.values()) if self._query == self._solve else [])
        self._highlight()

    def _show_leftover(self, found: list[list[Span]]) -> None:
        grid = self._grid
        if grid is None or not any(found) or grid.rows * grid.columns > _MOST_CELLS_READ_OUT:
            self.leftover.show_letters("")
            self.model.set_grid(grid)
            return
        spare = leftover(grid, found)
        self.leftover.show_letters(read_out(spare))
        look = CellLook(ink=self.palette().highlight().color(), description=tr("A leftover letter"))
        self.model.set_grid(grid, {position: look for position, _ in spare.letters()})

    def _show_search_failure(self, refusal: InputError) -> None:
        self.results_heading.setText(tr("Places"))
        self.results.show_results([], refusal.message)
        self._show_leftover([])
        self._highlight()

    def _show_findings(self, findings: list[Finding]) -> None:
        results = [Result(f.message, f.word or "", f.spans) for f in findings[:_MOST_RESULTS]]
        if self.session.value.sought_words:
            all_clear = tr("Every word is there once, and there are no rude words.")
        else:
            all_clear = tr("There are no rude words. There is no word list to check.")
        self.report.show_results(results, all_clear)

    def _show_report_failure(self, refusal: InputError) -> None:
        self._examined = None
        self.report.show_results([], refusal.message)

    def _highlight(self) -> None:
        chosen, problem = self.results.selected, problem_colour(self.palette())
        # Hundreds of discovered words at once would hide the grid.
        shown = chosen if self._query == self._discover else self.results.results
        picked = {result.spans for result in chosen}
        capsules = [
            Capsule(span, result.colour or problem, result.spans in picked or len(shown) == 1)
            for result in shown
            for span in result.spans
        ]
        flagged = [span for result in self.report.selected for span in result.spans]
        capsules += [Capsule(span, problem, True, True) for span in flagged[:_MOST_RESULTS]]
        self.grid.set_capsules(capsules)
        if strong := [capsule for capsule in capsules if capsule.strong]:
            self.grid.scrollTo(self.model.index(*strong[-1].span.start))
        self.add_button.setVisible(
            isinstance(self.session.value, Opened) and self._query != self._solve
        )
        self.add_button.setEnabled(bool(self._new_words()))

    def _new_words(self) -> list[str]:
        listed = {word.casefold() for word in self.session.value.sought_words}
        words = dict.fromkeys(result.word for result in self.results.selected)
        return [word for word in words if word.casefold() not in listed]

    def _add_selected(self) -> None:
        document = self.session.value
        entries = [*document.recipe.entries, *map(Entry, self._new_words())]
        self.session.edit(edits.with_entries(document, entries), tr("Add Words"))
