"""Whether memory grows under random use. Needs glibc: pytest -s benchmarks/memory.py"""

import ctypes
import gc
from statistics import median

import psutil

from conftest import own_home  # noqa: F401
from window.conftest import app, launch  # noqa: F401
from window.monkey import Monkey

ROUNDS = 20
STEPS = 3000
MOST_BYTES_A_GESTURE = 500


class HeapCounts(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = (("counts", ctypes.c_size_t * 10),)


def heap_in_use():
    """Unlike the process's size, this leaves out freed memory that has not been handed back."""
    mallinfo = ctypes.CDLL("libc.so.6").mallinfo2
    mallinfo.restype = HeapCounts
    counts = mallinfo().counts
    mapped, allocated = counts[4], counts[7]
    return mapped + allocated


def test_memory_hardly_grows(app, tmp_path):  # noqa: F811
    monkey, heap, resident = Monkey(app, 2, tmp_path), [], []
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            monkey.step()
        gc.collect()
        heap.append(round(heap_in_use() / 1e6))
        resident.append(round(psutil.Process().memory_info().rss / 1e6))
    print(f"MB after each {STEPS} gestures: in use {heap}, resident {resident}")
    # Qt's pixmap and glyph caches fill during the first quarter, and then ebb and flow.
    quarter = ROUNDS // 4
    growth = median(heap[-quarter:]) - median(heap[quarter : 2 * quarter])
    print(f"Growth over {2 * quarter * STEPS} gestures: {growth} MB")
    assert growth * 1e6 / (2 * quarter * STEPS) < MOST_BYTES_A_GESTURE
