from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from wordsearch_gui.widgets.colours import faded

RULER = 22


class GridRuler(QHeaderView):
    """Row or column numbers. Its thickness is also the margin that centres the grid."""

    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.viewport().setAutoFillBackground(False)
        self.is_labelled = True

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.count() and self.is_labelled):
            return
        side = self.defaultSectionSize()
        across = self.orientation() == Qt.Orientation.Horizontal
        first = max(0, self.logicalIndexAt(0))
        last = min(self.count(), first + (self.width() if across else self.height()) // side + 2)
        crowded = side < (16 if last < 100 else 22)
        font = self.font()
        font.setPixelSize(max(9, min(16, 7 + side // 6)))
        with QPainter(self.viewport()) as painter:
            painter.setFont(font)
            painter.setPen(faded(self.palette().windowText().color(), 0.62))
            for section in range(first, last):
                if crowded and section % 5 != 4:
                    continue
                at = self.sectionViewportPosition(section)
                if across:
                    box = QRect(at - side, self.height() - RULER, 3 * side, RULER)
                else:
                    box = QRect(self.width() - RULER, at - side, RULER, 3 * side)
                name = self.model().headerData(section, self.orientation())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
