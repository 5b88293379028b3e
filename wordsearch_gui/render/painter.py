"""The one painter of pages: preview, printer, PDF, PNG and SVG all come through here."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QGlyphRun,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
)

from wordsearch_engine.layout.page import (
    BLACK,
    Box,
    Capsule,
    Image,
    Leader,
    Letters,
    Line,
    Page,
    Path,
    Picture,
    Rectangle,
    Style,
    Text,
)
from wordsearch_gui.render.art import paint_lettering, paint_path, paint_prop
from wordsearch_gui.render.capsule import capsule_path
from wordsearch_gui.render.fonts import glyphs_of, page_font, shaped, text_width
from wordsearch_gui.render.units import UNITS_PER_POINT, point_of, rectangle_of

# From the middle of a line or cell down to the baseline, in ems.
_CAPITALS_DROP = 0.35
_LOWER_CASE_DROP = 0.27

_Spot = tuple[str, float, float]
"""A letter, and the middle of its baseline."""


def paint_page(painter: QPainter, page: Page, target: QRectF, outlines: bool = False) -> None:
    """Draw the page as large as fits, centred in `target`. The paper itself is not painted.

    With `outlines`, letters are drawn as shapes under invisible text, for a format that cannot
    carry its fonts.
    """
    scale = min(target.width() / page.width, target.height() / page.height)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.translate(target.center() - QPointF(page.width, page.height) * scale / 2)
    painter.scale(scale / UNITS_PER_POINT, scale / UNITS_PER_POINT)
    writer = _Writer(painter, outlines)
    for mark in page.marks:
        match mark:
            case Text():
                writer.text(mark)
            case Letters():
                writer.letters(mark)
            case Rectangle():
                writer.use_pen(_pen(mark.weight, False, mark.colour))
                painter.setBrush(_brush(mark.fill))
                painter.drawPath(_box_path(mark))
            case Capsule():
                writer.use_pen(_pen(mark.weight, mark.dashed))
                painter.setBrush(_brush(None))
                painter.drawPath(_outline_of(mark))
            case Leader():
                writer.use_pen(_dotted_pen(mark.dot))
                painter.drawLine(point_of(mark.start), point_of(mark.end))
            case Line():
                writer.use_pen(_pen(mark.weight, mark.dashed, mark.colour))
                painter.drawLine(point_of(mark.start), point_of(mark.end))
            case Image():
                painter.drawImage(rectangle_of(mark.box), decoded(mark.png))
            case Picture():
                paint_prop(painter, mark)
            case Path():
                paint_path(painter, mark)
                writer.forget_pen()
    painter.restore()


def page_image(page: Page, pixels_per_point: float, transparent: bool = False) -> QImage:
    """The page on white paper, or on none."""
    width, height = (max(round(side * pixels_per_point), 1) for side in (page.width, page.height))
    # A format with transparency gets grey text edges, not the coloured ones meant for a screen.
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor("transparent" if transparent else "white"))
    with QPainter(image) as painter:
        paint_page(painter, page, QRectF(image.rect()))
    dots_per_metre = round(pixels_per_point * 72 / 0.0254)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    return image if transparent else image.convertToFormat(QImage.Format.Format_RGB32)


@lru_cache(maxsize=4)
def decoded(png: bytes) -> QImage:
    """Always the same image for the same bytes, which a PDF then stores only once."""
    return QImage.fromData(png)


def _box_path(mark: Rectangle) -> QPainterPath:
    left, top, width, height = mark.box
    return _moved(_box_at_origin(width, height, mark.radius), left, top)


@lru_cache(maxsize=512)
def _box_at_origin(width: float, height: float, radius: float) -> QPainterPath:
    path, corner = QPainterPath(), radius * UNITS_PER_POINT
    path.addRoundedRect(rectangle_of(Box(0, 0, width, height)), corner, corner)
    return _in_whole_units(path)


def _outline_of(capsule: Capsule) -> QPainterPath:
    (x, y), (last_x, last_y) = capsule.first, capsule.last
    shape = _capsule_at_origin(round(last_x - x, 3), round(last_y - y, 3), capsule.radius)
    return _moved(shape, x, y)


@lru_cache(maxsize=512)
def _capsule_at_origin(across: float, down: float, radius: float) -> QPainterPath:
    path = capsule_path(QPointF(), point_of((across, down)), radius * UNITS_PER_POINT)
    return _in_whole_units(path)


def _in_whole_units(path: QPainterPath) -> QPainterPath:
    """They are too fine to see, and a PDF writes and packs them much faster."""
    for index in range(path.elementCount()):
        point = path.elementAt(index)
        path.setElementPositionAt(index, round(point.x), round(point.y))
    return path


def _moved(path: QPainterPath, x: float, y: float) -> QPainterPath:
    return path.translated(round(x * UNITS_PER_POINT), round(y * UNITS_PER_POINT))


class _Writer:
    """Tells the painter of a font or a pen only when it changes, as each call costs time."""

    def __init__(self, painter: QPainter, outlines: bool) -> None:
        self._painter = painter
        self._outlines = outlines
        self._style: Style | None = None
        self._font = QFont()
        self._pen = self._text_pen = QPen()
        self._colour = BLACK

    def use_pen(self, pen: QPen) -> None:
        if pen is not self._pen:
            self._pen = pen
            self._painter.setPen(pen)

    def forget_pen(self) -> None:
        self._pen = QPen()

    def text(self, mark: Text) -> None:
        text, style = mark.text, mark.style
        self._use(style)
        left, top, width, height = mark.box
        left += (width - text_width(text, style.font, style.bold) * style.size) / 2
        baseline = top + height / 2 + _CAPITALS_DROP * style.size
        x, y = left * UNITS_PER_POINT, baseline * UNITS_PER_POINT
        if style.effects:
            hidden_by_outline = style.effects.outline and not self._outlines
            self.use_pen(_ink(style.effects.outline if hidden_by_outline else "transparent"))
            self._painter.drawText(QPointF(x, y), text)  # To be searched and read back.
            paint_lettering(self._painter, QPointF(x, y), text, self._font, style)
        elif self._outlines:
            self._draw_outline(QPointF(x, y), text)
        elif text.isascii() and text.isdigit():  # Every key has the same row and column numbers.
            runs, ascent = shaped(text, style.font, _pixels(style), style.bold)
            for run in runs:
                self._painter.drawGlyphRun(QPointF(x, y - ascent), run)
        else:
            self._painter.drawText(QPointF(x, y), text)

    def letters(self, mark: Letters) -> None:
        grid, plain = mark.grid, mark.style
        cell = mark.box.width / grid.columns * UNITS_PER_POINT
        size = plain.size * UNITS_PER_POINT
        has_capitals = any(letter.isupper() for letter in grid.alphabet)
        left = mark.box.left * UNITS_PER_POINT + cell / 2
        top = mark.box.top * UNITS_PER_POINT + cell / 2
        top += size * (_CAPITALS_DROP if has_capitals else _LOWER_CASE_DROP)
        # In whole units, as shapes are.
        across = [float(round(left + c * cell)) for c in range(grid.columns)]
        down = [float(round(top + r * cell)) for r in range(grid.rows)]
        cells = [list(row) for row in grid.cells]
        answers: list[_Spot] = []
        for r, c in sorted(mark.answers):
            answers.append((cells[r][c] or "", across[c], down[r]))
            cells[r][c] = None
        filler = [
            (letter, x, y)
            for row, y in zip(cells, down, strict=True)
            for letter, x in zip(row, across, strict=True)
            if letter
        ]
        self._centre_letters(filler, plain)
        if answers:
            self._centre_letters(answers, plain._replace(bold=True, colour=BLACK))

    def _centre_letters(self, spots: list[_Spot], style: Style) -> None:
        """As one glyph run for each font, which a PDF takes far faster than letter by letter."""
        self._use(style)
        if self._outlines:
            size = style.size * UNITS_PER_POINT
            for letter, x, y in spots:
                half = text_width(letter, style.font, style.bold) * size / 2
                self._draw_outline(QPointF(x - half, y), letter)
            return
        for run in _glyph_runs(spots, style):
            self._painter.drawGlyphRun(QPointF(), run)

    def _use(self, style: Style) -> None:
        if style != self._style:
            self._style, self._colour = style, style.colour
            self._text_pen = _ink("transparent" if self._outlines else style.colour)
            font = page_font(style.font, _pixels(style), style.bold)
            if font is not self._font:
                self._font = font
                self._painter.setFont(font)
        self.use_pen(self._text_pen)

    def _draw_outline(self, origin: QPointF, text: str) -> None:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(origin, self._font, text)
        self._painter.fillPath(path, QColor(self._colour))
        self._painter.drawText(origin, text)


def _pixels(style: Style) -> int:
    return round(style.size * UNITS_PER_POINT)


def _glyph_runs(spots: list[_Spot], style: Style) -> Iterator[QGlyphRun]:
    letters = dict.fromkeys(map(itemgetter(0), spots))
    glyphs = {x: glyphs_of(x, style.font, _pixels(style), style.bold) for x in letters}
    fonts = {glyph.font_name: glyph.font for own in glyphs.values() for glyph in own}
    for name, font in fonts.items():
        own = {x: [g[2:] for g in glyphs[x] if g.font_name == name] for x in letters}
        run = QGlyphRun()
        run.setRawFont(font)
        run.setGlyphIndexes([glyph[0] for letter, _, _ in spots for glyph in own[letter]])
        run.setPositions([QPointF(x + dx, y + dy) for at, x, y in spots for _, dx, dy in own[at]])
        yield run


@lru_cache(maxsize=16)
def _dotted_pen(dot: float) -> QPen:
    pen = QPen(QColor(BLACK), dot * UNITS_PER_POINT)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.1, 4])
    return pen


@lru_cache(maxsize=64)
def _ink(colour: str) -> QPen:
    return QPen(QColor(colour))


@lru_cache(maxsize=64)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


@lru_cache(maxsize=64)
def _pen(weight: float, dashed: bool, colour: str = BLACK) -> QPen:
    if not weight:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(colour), weight * UNITS_PER_POINT)
    if dashed:
        pen.setDashPattern([2, 4])
    return pen
