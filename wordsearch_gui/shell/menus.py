"""The window's actions, and the menus and toolbar that hold them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QSizePolicy, QToolBar, QWidget

from wordsearch_engine.model.translation import tr
from wordsearch_gui.session.recent_files import forget_files, recent_files
from wordsearch_gui.shell.modes import Mode
from wordsearch_gui.shell.style import Appearance, choose_appearance, chosen_appearance
from wordsearch_gui.widgets.controls import styled
from wordsearch_gui.widgets.icons import icon, primary_icon

Keys = QKeySequence.StandardKey

_MODE_ICONS = {
    Mode.MAKE: "pencil-ruler",
    Mode.PLAY: "gamepad-2",
    Mode.SOLVE: "search",
    Mode.SCRABBLE: "grid-3x3",
}


class Menus(QObject):
    recent_chosen = Signal(object)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        bar = window.menuBar()
        self._file_menu(bar.addMenu(tr("&File")))
        self._edit_menu(bar.addMenu(tr("&Edit")))
        self.view = bar.addMenu(tr("&View"))
        self._view_menu(self.view)
        menu = bar.addMenu(tr("Hel&p"))
        self.help = self._add(menu, tr("&Quick Help"), Keys.HelpContents)
        self.about = self._add(menu, tr("&About Wordsearch Studio"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.toolbar = self._toolbar()

    def _add(self, menu: QMenu, text: str, *keys: QKeySequence.StandardKey | str) -> QAction:
        action = menu.addAction(text)
        bound: list[QKeySequence] = []
        for key in keys:
            bound += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # A key bound twice is ambiguous to Qt, and would do nothing.
        action.setShortcuts(list({key.toString(): key for key in bound}.values()))
        self._window.addAction(action)  # Shortcuts must work while the menu bar is hidden.
        return action

    def _file_menu(self, menu: QMenu) -> None:
        self.new = self._add(menu, tr("&New"), Keys.New)
        self.open = self._add(menu, tr("&Open…"), Keys.Open)
        self.my_work = self._add(menu, tr("&My Work…"), "Ctrl+Shift+O")
        self.my_work.setIconText(tr("My work"))
        self.my_work.setToolTip(tr("Everything that you have printed or exported"))
        self.recent = menu.addMenu(tr("Open &Recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.paste_puzzle = self._add(menu, tr("Open from &Clipboard"), "Ctrl+Shift+V")
        menu.addSeparator()
        self.import_words = self._add(menu, tr("&Import Words…"), "Ctrl+I")
        self.library = self._add(menu, tr("Word &Library…"), "Ctrl+L")
        self.add_sheet = self._add(menu, tr("Add a S&heet…"), "Ctrl+T")
        self.new_book = self._add(menu, tr("New &Book…"))
        self.add_puzzle = self._add(menu, tr("Add Another Pu&zzle"), "Ctrl+Shift+N")
        menu.addSeparator()
        self.save = self._add(menu, tr("&Save"), Keys.Save)
        self.save_as = self._add(menu, tr("Save &As…"), "Ctrl+Shift+S")
        self.export = self._add(menu, tr("&Print or Export…"), Keys.Print, "Ctrl+E")
        menu.addSeparator()
        self.quit = self._add(menu, tr("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        self.undo = self._add(menu, tr("&Undo"), Keys.Undo)
        self.redo = self._add(menu, tr("&Redo"), Keys.Redo, "Ctrl+Y")
        menu.addSeparator()
        self.copy_picture = self._add(menu, tr("Copy as P&icture"), "Ctrl+Shift+C")
        self.copy_table = self._add(menu, tr("Copy as &Table"))
        self.paste = self._add(menu, tr("&Paste"), Keys.Paste)
        menu.addSeparator()
        self.find = self._add(menu, tr("&Find a Word"), Keys.Find)
        self.shuffle = self._add(menu, tr("&Shuffle"), "Ctrl+R", "F5")

    def _view_menu(self, menu: QMenu) -> None:
        self.modes = [self._add(menu, mode.label, f"Ctrl+{mode + 1}") for mode in Mode]
        group = QActionGroup(self)
        for mode in self.modes:
            mode.setCheckable(True)
            group.addAction(mode)
        menu.addSeparator()
        self.zooms = {
            1: self._add(menu, tr("Zoom &In"), Keys.ZoomIn, "Ctrl+="),
            -1: self._add(menu, tr("Zoom &Out"), Keys.ZoomOut),
            0: self._add(menu, tr("Fit the &Window"), "Ctrl+0"),
        }
        menu.addSeparator()
        self.projector = self._add(menu, tr("Play &Full Screen"), "F11")
        self.projector.setCheckable(True)
        self.appearances = self._appearance_menu(menu.addMenu(tr("&Appearance")))

    def _appearance_menu(self, menu: QMenu) -> dict[Appearance, QAction]:
        group, chosen = QActionGroup(self), chosen_appearance()
        actions = {appearance: menu.addAction(appearance.label) for appearance in Appearance}
        for appearance, action in actions.items():
            action.setCheckable(True)
            action.setChecked(appearance is chosen)
            action.triggered.connect(lambda _checked=False, it=appearance: choose_appearance(it))
            group.addAction(action)
        return actions

    def _toolbar(self) -> QToolBar:
        toolbar = self._window.addToolBar(tr("Workspaces"))
        toolbar.setObjectName("workspaces")
        toolbar.setMovable(False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.setIconSize(QSize(21, 18))
        self._window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        for mode, action in zip(Mode, self.modes, strict=True):
            styled(_tool(toolbar, action, _MODE_ICONS[mode]), "mode")
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(gap)
        for action, name in ((self.undo, "undo-2"), (self.redo, "redo-2")):
            action.setPriority(QAction.Priority.LowPriority)  # Shows the icon without its text.
            _tool(toolbar, action, name)
        toolbar.addSeparator()
        _tool(toolbar, self.my_work, "archive")
        _tool(toolbar, self.open, "folder-open")
        _tool(toolbar, self.save, "save")
        toolbar.addSeparator()
        self.export_button = styled(QPushButton(tr("Print or export…")), "primary")
        self.export_button.setIcon(primary_icon("printer"))
        self.export_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.export_button.clicked.connect(self.export.trigger)
        self.export.enabledChanged.connect(self.export_button.setEnabled)
        toolbar.addWidget(self.export_button)
        return toolbar

    def show_history(self, undo: str | None, redo: str | None) -> None:
        self.undo.setEnabled(undo is not None)
        self.redo.setEnabled(redo is not None)
        self.undo.setText(tr("&Undo {edit}", edit=undo) if undo else tr("&Undo"))
        self.redo.setText(tr("&Redo {edit}", edit=redo) if redo else tr("&Redo"))

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = recent_files()
        for path in paths:
            action = self.recent.addAction(path.name.replace("&", "&&"))
            action.triggered.connect(partial(self._choose_recent, path))
        self.recent.addSeparator()
        clear = self.recent.addAction(tr("Clear List") if paths else tr("No recent files"))
        clear.setEnabled(bool(paths))
        clear.triggered.connect(forget_files)

    def _choose_recent(self, path: Path, *_: object) -> None:
        self.recent_chosen.emit(path)


def _tool(toolbar: QToolBar, action: QAction, icon_name: str) -> QWidget:
    action.setIcon(icon(icon_name))
    action.setIconVisibleInMenu(False)
    toolbar.addAction(action)
    return toolbar.widgetForAction(action)
