from PySide6.QtCore import Qt, QTimer

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Made, Opened, searched
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe

FARM = ("pig", "hen", "tractor", "cow", "sheep", "duck")


def made(activity="wordsearch", words=FARM, options=(), **settings):
    recipe = Recipe(tuple(map(Entry, words)), 3, activity=activity, options=options)
    return Made(recipe, make_result(recipe), SheetSettings(**settings))


def opened(rows, *words):
    return Opened(*searched(Grid.from_rows(rows), Recipe(tuple(map(Entry, words)))))


def texts(results):
    return [results.item(row).text() for row in range(results.count())]


def found(app):
    return [placement.word for placement in app.document.progress.found]


def pick(app, button, value):
    """Opens the button's menu, and clicks that choice."""
    menu = button.menu()

    def click():
        spot = menu.actionGeometry(button.choices[value]).center()
        app.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
        menu.close()

    QTimer.singleShot(0, click)
    app.click(button)
    app.until(lambda: not menu.isVisible())
