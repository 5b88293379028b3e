"""Pages as PDF, PNG and SVG bytes."""

import atexit
import gc
import math
import sys
from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from wordsearch_engine.document.sheet_settings import POINTS_PER_MM
from wordsearch_engine.exporters.renderer import Renderer
from wordsearch_engine.layout.backdrops import in_layers
from wordsearch_engine.layout.page import Page
from wordsearch_engine.layout.transcript import TRANSCRIPT_NAME, transcript
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.translation import tr
from wordsearch_gui.render import fonts
from wordsearch_gui.render.buffers import png_bytes, writing
from wordsearch_gui.render.painter import decoded, page_image, paint_page
from wordsearch_gui.render.units import UNITS_PER_POINT

PNG_DOTS_PER_INCH = 300
LARGEST_PNG_MM = 600
"""The side of a square page. Painting it takes 400 MB."""
_CREATOR = "Wordsearch Studio"
_UNINKED_PEN = (
    b'stroke="#000000" stroke-opacity="1" stroke-width="1" stroke-linecap="butt" '
    b'stroke-linejoin="miter" stroke-miterlimit="4"'
)
"""Qt draws a colour picture with a pen that has no ink, and then writes that pen as black."""


def qt_renderer() -> Renderer:
    """Starts Qt if it is not running, with no need for a display."""
    if QGuiApplication.instance() is None:
        arguments = [_CREATOR]
        # Offscreen, a Mac gives a worker no Dock icon. On Windows that would lose the system fonts.
        if sys.platform != "win32":
            arguments += ["-platform", "offscreen", "-platformtheme", "generic"]
        QGuiApplication(arguments)
        # On its way out Python would search all of Qt's classes for garbage, several times over.
        atexit.register(gc.freeze)
    fonts.load_fonts()
    return _QtRenderer()


def page_layout(page: Page) -> QPageLayout:
    """The named paper size and orientation of a page, with no margins."""
    upright = QSize(*sorted((round(page.width), round(page.height))))
    size = QPageSize(upright, "", QPageSize.SizeMatchPolicy.ExactMatch)
    wide = page.width > page.height
    orientation = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    return QPageLayout(size, orientation, QMarginsF())


def _painted_pdf(
    pages: Sequence[Page], title: str, attached: bytes | None, report: Report
) -> bytes:
    data = QByteArray()
    with writing(data) as buffer:
        writer = QPdfWriter(buffer)
        writer.setTitle(title)
        writer.setCreator(_CREATOR)
        if attached:
            writer.addFileAttachment(TRANSCRIPT_NAME, attached, "application/json")
        writer.setResolution(72 * UNITS_PER_POINT)
        writer.setPageLayout(page_layout(pages[0]))
        with QPainter(writer) as painter:
            for done, page in enumerate(pages):
                report(done, len(pages))
                if done:
                    writer.newPage()
                size = QSizeF(page.width, page.height) * UNITS_PER_POINT
                paint_page(painter, page, QRectF(0, 0, size.width(), size.height()))
    return bytes(data.data())


class _QtRenderer:
    measure = fonts.MEASURE

    def has_font(self, font: str) -> bool:
        return fonts.has_font(font)

    def undrawable(self, characters: str, font: str) -> str:
        return fonts.undrawable(characters, font)

    def can_draw_picture(self, png: bytes) -> bool:
        return not decoded(png).isNull()

    def pdf(
        self, pages: Sequence[Page], title: str, report: Report = unreported, language: str = ""
    ) -> bytes:
        from wordsearch_gui.render.pdf_file import finished

        layers = in_layers(pages)
        painted = _painted_pdf(layers.pages + layers.backdrops, title, transcript(pages), report)
        return finished(painted, language, layers.wanted)

    def png(self, page: Page, transparent: bool = False) -> bytes:
        if page.width * page.height > math.ceil(LARGEST_PNG_MM * POINTS_PER_MM) ** 2:
            message = tr(
                "A page larger than {side} × {side} mm is too much for a PNG picture; save it as "
                "PDF or SVG, which are sharp at any size.",
                side=LARGEST_PNG_MM,
            )
            raise InputError("too_large_to_print", message)
        return png_bytes(page_image(page, PNG_DOTS_PER_INCH / 72, transparent))

    def svg(self, page: Page, title: str) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        data = QByteArray()
        with writing(data) as buffer:
            generator = QSvgGenerator()
            generator.setOutputDevice(buffer)
            generator.setTitle(title)
            generator.setDescription(_CREATOR)
            generator.setResolution(72)
            paper = QRectF(0, 0, page.width, page.height)
            generator.setSize(paper.size().toSize())
            generator.setViewBox(paper)
            with QPainter(generator) as painter:
                painter.fillRect(paper, "white")
                paint_page(painter, page, paper, outlines=True)
        return bytes(data.data()).replace(_UNINKED_PEN, b'stroke="none"')
