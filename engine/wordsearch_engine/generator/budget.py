from wordsearch_engine.model.progress import Report

_STEPS_BETWEEN_REPORTS = 2000


class Budget:
    """Counts steps, never seconds, so that a slow machine gives the same answer as a fast one."""

    def __init__(self, expected: int, report: Report) -> None:
        self._expected = expected
        self._report = report
        self.spent = self._limit = 0
        self._next_report = _STEPS_BETWEEN_REPORTS

    def allow(self, steps: int) -> "Budget":
        """Start a stage of the search that may take this many steps."""
        self._limit = self.spent + steps
        return self

    @property
    def exhausted(self) -> bool:
        return self.spent > self._limit

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent >= self._next_report:
            self._next_report = self.spent + _STEPS_BETWEEN_REPORTS
            self._report(min(self.spent, self._expected), self._expected)
