import threading
import weakref

from wordsearch_gui.jobs.waiting import while_painting


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_made_on_another_thread_is_collected_on_the_windows(qtbot):
    collectors = set()

    def litter():
        for _ in range(5000):
            weakref.finalize(Knot(), lambda: collectors.add(threading.current_thread()))

    while_painting(litter)
    qtbot.waitUntil(lambda: bool(collectors))
    assert collectors == {threading.main_thread()}
