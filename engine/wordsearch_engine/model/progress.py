from collections.abc import Callable

Report = Callable[[int, int], None]
"""Long jobs call this with (done, total). It may raise, to cancel the job."""


def unreported(done: int, total: int) -> None:
    """The `Report` for callers who do not watch."""
