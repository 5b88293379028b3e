"""The sheet's theme, with a game's two parts on its cards."""

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPixmap, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.layout.look import PLAIN_LOOK, Look, bare_look
from wordsearch_engine.layout.page import Page
from wordsearch_engine.layout.screen import screen_for
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.themes import PLAIN, Card, GridStyle, Lettering, ListStyle
from wordsearch_engine.layout.typesetting import Type
from wordsearch_gui.render.fonts import MEASURE, load_fonts
from wordsearch_gui.render.painter import paint_page
from wordsearch_gui.widgets.colours import desk_colour, mixed

Role = QPalette.ColorRole

_ON_PAPER = {
    Role.Base: "#ffffff",
    Role.Window: "#ffffff",
    Role.Text: "#14181f",
    Role.WindowText: "#14181f",
    Role.PlaceholderText: "#5f697b",
    Role.HighlightedText: "#ffffff",
}
_LEAST = QSize(560, 340)


class Scene(QWidget):
    """A theme is drawn in colour and on light cards, whatever the ink and the window's look."""

    def __init__(self) -> None:
        super().__init__()
        load_fonts()
        self.look, self.title = PLAIN_LOOK, ""
        self._aspect: float | None = None
        self._art = Page(1, 1, ())
        self._picture: QPixmap | None = None
        self.task, self.side = QWidget(self), QWidget(self)
        self.task_column, self.side_column = QVBoxLayout(self.task), QVBoxLayout(self.side)
        self.task_column.setContentsMargins(0, 0, 0, 0)
        self.side_column.setContentsMargins(6, 4, 6, 4)
        self.setMinimumSize(_LEAST)

    def dress(self, sheet: Sheet | None) -> None:
        """Before a game draws itself, since it takes its colours from here."""
        look = bare_look(sheet, 1, 1) if sheet else PLAIN_LOOK
        title = sheet.title if sheet else ""
        if (look, title) != (self.look, self.title):
            self.look, self.title = look, title
            self.setAccessibleName(title)
            for card in (self.task, self.side):
                card.setPalette(_palette_for(look))
            self._arrange()

    def make_room(self, aspect: float | None) -> None:
        if aspect != self._aspect:
            self._aspect = aspect
            self._arrange()

    def _arrange(self) -> None:
        look = self._in_window_colours() if self.look.theme is PLAIN else self.look
        size = self.size().expandedTo(_LEAST)
        face = Type(MEASURE, BUNDLED_FONTS[0], 1)
        screen = screen_for(self.title, look, face, size.width(), size.height(), self._aspect)
        self._art, self._picture = screen.art, None
        self.task.setGeometry(QRectF(*screen.task).toRect())
        self.side.setGeometry(QRectF(*screen.side).toRect())
        self.update()

    def _in_window_colours(self) -> Look:
        palette = self.palette()
        card = Card(fill=palette.base().color().name(), line=palette.mid().color().name(), weight=1)
        title = Lettering(size=3, colours=(palette.text().color().name(),))
        return Look(PLAIN._replace(title=title, grid=GridStyle(card), words=ListStyle(card)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(self._ground())
            with QPainter(self._picture) as painter:
                paint_page(painter, self._art, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _ground(self) -> QColor:
        theme = self.look.theme
        if theme is PLAIN:
            return desk_colour(self.palette())
        return mixed(QColor("white"), QColor(theme.accent), 0.07)


def _palette_for(look: Look) -> QPalette:
    palette = QPalette()
    if look.theme is not PLAIN:
        for role, colour in (_ON_PAPER | {Role.Highlight: look.theme.accent}).items():
            palette.setColor(role, QColor(colour))
    return palette
