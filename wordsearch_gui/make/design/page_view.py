"""Pages lying on the desk, with the chosen words ringed and the parts that a click edits."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QIcon,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolButton

from wordsearch_engine.layout.page import Box, Role
from wordsearch_engine.model.grid import Grid, Position
from wordsearch_engine.model.translation import tr
from wordsearch_gui.make.design.drawing import Drawing
from wordsearch_gui.widgets.capsules import Capsule, paint_capsules
from wordsearch_gui.widgets.colours import desk_colour, faded
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.icons import icon
from wordsearch_gui.widgets.paper import paint_paper

_GAP = 10
_PEEK = 26
"""How much of a second page shows under the first."""
_BUTTON = 30
_ZOOM_STEP = 1.5
_LARGEST_SIDE = 2400
_PENCIL = QColor("#1f5fd6")
_GREY = QColor("#5f697b")


def _invitations() -> dict[Role, str]:
    return {
        Role.GRID: tr("Click to move words or change letters"),
        Role.TITLE: tr("Click to change the title"),
        Role.INSTRUCTION: tr("Click to write your own instructions"),
    }


class PageView(QAbstractScrollArea):
    part_clicked = Signal(object)
    scale_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self.capsules: Sequence[Capsule] = ()
        self.blank_text = ""
        self.scale = 1.0
        """Pixels to a point."""
        self._capsules_grid: Grid | None = None
        self._paper = QSizeF(595, 842)
        self._pixmaps: list[QPixmap] = []
        self._zoom = 1.0
        self._hovered: tuple[Role, Box] | None = None
        self.setAccessibleName(tr("The page as it will print"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.viewport().setMouseTracking(True)
        self.zoom_in = self._zoom_button(icon("zoom-in"), tr("Zoom in"), 1)
        self.zoom_out = self._zoom_button(icon("zoom-out"), tr("Zoom out"), -1)

    def _zoom_button(self, picture: QIcon, name: str, steps: int) -> QToolButton:
        button = styled(QToolButton(self), "floating")
        button.setIcon(picture)
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has the View menu's keys.
        button.setFixedSize(_BUTTON, _BUTTON)
        button.clicked.connect(lambda: self.zoom(steps))
        return button

    def show_drawing(self, drawing: Drawing) -> None:
        self.drawing, self._hovered = drawing, None
        self._pixmaps = [page.pixmap() for page in drawing.pages]
        self.set_paper(drawing.size)

    def show_blank(self, text: str) -> None:
        self.drawing = self._hovered = None
        self._pixmaps, self.blank_text, self._zoom = [], text, 1
        self._fit()

    def set_paper(self, size: tuple[float, float]) -> None:
        self._paper = QSizeF(*size)
        self._fit()

    def set_capsules(self, capsules: Sequence[Capsule], grid: Grid | None) -> None:
        """They show only on a page with this grid, which may still be on its way."""
        if capsules or self.capsules:
            self.viewport().update()
        self.capsules, self._capsules_grid = capsules, grid

    def zoom(self, steps: int) -> None:
        """Zero steps goes back to the whole page."""
        down = self.verticalScrollBar()
        middle = (down.value() + self.height() / 2) / self.scale
        self._zoom = max(1, self._zoom * _ZOOM_STEP**steps) if steps else 1
        self._fit()
        down.setValue(round(middle * self.scale - self.height() / 2) if steps else 0)
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().maximum() // 2)

    def page_rect(self, number: int = 0) -> QRectF:
        """In the viewport's coordinates, on whole pixels so that the page stays sharp."""
        size, room = (self._paper * self.scale).toSize(), self.viewport().size()
        spare_height = room.height() - self._extent().height()
        left = max((room.width() - size.width()) // 2, _GAP) - self.horizontalScrollBar().value()
        top = max(spare_height // 2, 0) + _GAP - self.verticalScrollBar().value()
        return QRectF(left, top + number * (size.height() + _GAP), size.width(), size.height())

    def place_rect(self, box: Box) -> QRectF:
        corner = self.page_rect().topLeft() + QPointF(box.left, box.top) * self.scale
        return QRectF(corner, QSizeF(box.width, box.height) * self.scale)

    def _extent(self) -> QSize:
        size, count = (self._paper * self.scale).toSize(), max(len(self._pixmaps), 1)
        return QSize(size.width() + 2 * _GAP, count * (size.height() + _GAP) + _GAP)

    def _fit(self) -> None:
        # From the whole widget's size, which does not change when a scroll bar appears.
        peek = _PEEK if len(self._pixmaps) > 1 else 0
        width, height = self.width() - 2 * _GAP - peek, self.height() - 2 * _GAP - peek
        fitted = max(min(width / self._paper.width(), height / self._paper.height()), 0.05)
        largest = _LARGEST_SIDE / max(self._paper.width(), self._paper.height())
        self._zoom = min(self._zoom, max(largest / fitted, 1))
        before, self.scale = self.scale, fitted * self._zoom
        is_whole = self._zoom == 1 and not peek  # Or two scroll bars would each call for the other.
        extent = self._extent()
        room = self.maximumViewportSize() if is_whole else self.viewport().size()
        for bar, whole, seen in (
            (self.horizontalScrollBar(), extent.width(), room.width()),
            (self.verticalScrollBar(), extent.height(), room.height()),
        ):
            bar.setRange(0, max(whole - seen, 0))
            bar.setPageStep(seen)
            bar.setSingleStep(30)
        left, bottom = room.width() - _GAP - _BUTTON, room.height() - _GAP
        self.zoom_in.move(left, bottom - _BUTTON)
        self.zoom_out.move(left, bottom - 2 * _BUTTON - 4)
        self.zoom_in.setVisible(bool(self._pixmaps))
        self.zoom_out.setVisible(bool(self._pixmaps) and self._zoom > 1)
        self.viewport().update()
        if self.scale != before:
            self.scale_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:  # Moved to another screen.
            self.scale_changed.emit()
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 160)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        if turned and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if turned > 0 else -1)
        else:
            super().wheelEvent(event)

    def _place_at(self, point: QPointF) -> tuple[Role, Box] | None:
        editable = _invitations()
        for role, box in self.drawing.places if self.drawing else ():
            if role in editable and self.place_rect(box).contains(point):
                return role, box
        return None

    def _hover(self, place: tuple[Role, Box] | None) -> None:
        if place != self._hovered:
            self._hovered = place
            self.viewport().update()
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if place else shapes.ArrowCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._place_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position())
        if place and event.button() == Qt.MouseButton.LeftButton:
            self._hover(None)
            self.part_clicked.emit(place[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), desk_colour(self.palette()))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if not self._pixmaps:
                paint_paper(painter, self.page_rect())
                painter.setPen(_GREY)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.page_rect().adjusted(30, 0, -30, 0), flags, self.blank_text)
            for number, pixmap in enumerate(self._pixmaps):
                paint_paper(painter, self.page_rect(number))
                painter.drawPixmap(self.page_rect(number), pixmap, QRectF(pixmap.rect()))
            if self.drawing and self.drawing.grid and self.drawing.grid == self._capsules_grid:
                for role, box in self.drawing.places:
                    if role is Role.GRID:
                        self._paint_capsules(painter, self.place_rect(box), self.drawing.grid)
            if self._hovered:
                self._paint_invitation(painter, *self._hovered)
            if self.hasFocus():
                painter.setPen(QPen(self.palette().highlight().color(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.page_rect().adjusted(-3, -3, 3, 3), 3, 3)

    def _paint_capsules(self, painter: QPainter, cells: QRectF, grid: Grid) -> None:
        side = cells.width() / grid.columns

        def cell_rect(position: Position) -> QRectF:
            corner = cells.topLeft() + QPointF(position[1], position[0]) * side
            return QRectF(corner, QSizeF(side, side))

        # They go over the page's letters, which must stay black.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        paint_capsules(painter, self.capsules, cell_rect)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)

    def _paint_invitation(self, painter: QPainter, role: Role, box: Box) -> None:
        outline = self.place_rect(box).adjusted(-3, -3, 3, 3)
        painter.setPen(QPen(_PENCIL, 1.5))
        painter.setBrush(faded(_PENCIL, 0.04))
        painter.drawRoundedRect(outline, 5, 5)
        text = _invitations()[role]
        label = QRectF(self.fontMetrics().boundingRect(text)).adjusted(-10, -3, 10, 3)
        label.moveCenter(outline.center())
        label.moveTop(min(outline.bottom() - 2, self.viewport().height() - label.height() - 2))
        painter.setBrush(_PENCIL)
        painter.drawRoundedRect(label, label.height() / 2, label.height() / 2)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)
