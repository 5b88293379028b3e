from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog

_FRAME = QSize(20, 50)


def run_dialog(dialog: QDialog, take: Callable[[], bool] = lambda: True) -> bool:
    """Whether it was accepted. The caller may read it until control returns to the event loop.

    If `take` turns down what was accepted, the dialog comes back as the teacher left it.
    """
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Keep its buttons on a small screen.
        dialog.resize(dialog.size().boundedTo(dialog.screen().availableSize() - _FRAME))
    while True:
        accepted = dialog.exec() == QDialog.DialogCode.Accepted
        if not accepted or take():
            break
    dialog.deleteLater()
    return accepted
