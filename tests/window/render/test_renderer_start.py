import os
import subprocess
import sys

import pytest

AS_ON_A_MAC = """
import sys
from PySide6.QtGui import QGuiApplication
from wordsearch_gui.render.renderer import qt_renderer
sys.platform = "darwin"
qt_renderer()
print(QGuiApplication.platformName())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no Dock")
def test_a_macs_worker_draws_offscreen_and_so_has_no_dock_icon():
    environment = os.environ | {"QT_QPA_PLATFORM": "minimal"}
    command = [sys.executable, "-c", AS_ON_A_MAC]
    assert subprocess.check_output(command, env=environment, text=True) == "offscreen\n"
