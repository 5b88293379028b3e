"""What the export dialog runs in a worker process."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordsearch_engine.document.sheet_settings import Paper
from wordsearch_engine.document.work import Work
from wordsearch_engine.document.work_edits import with_sheet_settings
from wordsearch_engine.exporters.endings import ending_of
from wordsearch_engine.exporters.files import Export, Proof, files_for, proof_of
from wordsearch_engine.exporters.last_check import Concern, concerns_of
from wordsearch_engine.handouts.warnings import notice_warnings
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.handouts.worksheets import Known, make_worksheets
from wordsearch_engine.layout.page import Page
from wordsearch_engine.model.progress import Report
from wordsearch_engine.storage.saved_work import dumps
from wordsearch_gui.export.packed_pages import PackedPages
from wordsearch_gui.export.printing.ticket import Laid
from wordsearch_gui.render.renderer import qt_renderer


@dataclass(frozen=True)
class Request:
    work: Work
    names: tuple[str, ...] = ()
    only: int | None = None
    """The place in the class of the one pupil whose sheet is wanted again."""


@dataclass(frozen=True)
class Prepared:
    title: str
    pages: Sequence[Page]
    concerns: tuple[Concern, ...]
    grids: bytes
    """Packed, for the next request, which most often differs only in how they are printed."""
    keys: int
    two_sided: bool


def _unpacked(grids: bytes) -> Known:
    return pickle.loads(grids) if grids else {}


def _worksheets(request: Request, known: Known, report: Report) -> list[Worksheet]:
    worksheets = make_worksheets(request.work, request.names, report, known)
    if request.only is None:
        return worksheets
    return [replace(sheet, has_key=True) for sheet in worksheets if sheet.bundle == request.only]


def prepare(request: Request, grids: bytes, report: Report) -> Prepared:
    known = _unpacked(grids)
    worksheets = _worksheets(request, known, report)
    proof = proof_of(worksheets, qt_renderer(), report)
    concerns = concerns_of(worksheets, proof, qt_renderer().measure)
    concerns += map(Concern, notice_warnings(worksheets))
    pages, keys = PackedPages(proof.printout.pages), _loose_keys(worksheets, proof)
    return Prepared(
        proof.title, pages, tuple(concerns), pickle.dumps(known), keys, proof.printout.two_sided
    )


def _loose_keys(worksheets: Sequence[Worksheet], proof: Proof) -> int:
    """A book's solutions are part of every copy of it."""
    return 0 if worksheets[0].edition else len(proof.printout.key_pages)


def on_other_paper(
    request: Request, grids: bytes, paper: Paper, turned: bool, report: Report
) -> Laid:
    landscape = request.work.document.sheet.landscape != turned
    work = with_sheet_settings(request.work, paper=paper, landscape=landscape)
    worksheets = _worksheets(replace(request, work=work), _unpacked(grids), report)
    proof = proof_of(worksheets, qt_renderer(), report)
    return Laid(proof.printout.pages, proof.warnings, _loose_keys(worksheets, proof))


def export(request: Request, grids: bytes, path: Path, report: Report) -> Export:
    if ending_of(path) == "wordsearch":
        return Export({path: dumps(request.work)}, ())
    return files_for(_worksheets(request, _unpacked(grids), report), path, qt_renderer, report)
