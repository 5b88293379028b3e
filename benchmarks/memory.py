"""Whether the window's memory grows under random use: pytest -s benchmarks/memory.py"""

import gc

import psutil

from conftest import own_home  # noqa: F401
from window.conftest import app, launch  # noqa: F401
from window.monkey import Monkey

ROUNDS = 14
STEPS = 3000


def test_memory_levels_off(app, tmp_path):  # noqa: F811
    monkey, sizes = Monkey(app, 2, tmp_path), []
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            monkey.step()
        gc.collect()
        sizes.append(round(psutil.Process().memory_info().rss / 1e6))
    print(f"MB after each {STEPS} gestures: {sizes}")
    assert sizes[-1] <= sizes[1] * 1.1
