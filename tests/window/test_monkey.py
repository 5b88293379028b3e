import gc
import os

from PySide6.QtCore import QObject

from window.driver import build_every_part
from window.monkey import Monkey

STEPS = int(os.environ.get("MONKEY_STEPS", "1000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))


def test_random_gestures_raise_nothing_show_no_stale_grid_and_leak_no_widgets(app, tmp_path):
    def objects_at_rest():
        for keys in ("Ctrl+4", "Ctrl+N", "Ctrl+1", "Ctrl+N"):
            app.press(keys)
        app.qtbot.wait(20)
        gc.collect()
        return len(app.window.findChildren(QObject))

    monkey = Monkey(app, SEED, tmp_path)
    build_every_part(app.window)
    counts = []
    for _ in range(2):
        for _ in range(STEPS // 2):
            monkey.step()
        counts.append(objects_at_rest())
    assert counts[1] <= counts[0] + 20
