"""What the book dialog runs in a worker process."""

from dataclasses import replace

from wordsearch_engine.document.order import Order
from wordsearch_engine.document.work import Work
from wordsearch_engine.exporters.files import proof_of
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.progress import Report
from wordsearch_gui.render.renderer import qt_renderer

_PAGES_SHOWN = 8


def first_pages(work: Work, report: Report) -> tuple[Page, ...]:
    worksheets = make_worksheets(replace(work, order=Order()), report=report)
    return proof_of(worksheets, qt_renderer(), report).printout.pages[:_PAGES_SHOWN]
