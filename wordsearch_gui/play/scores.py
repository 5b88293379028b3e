"""Teams' points, which add up over all the sheets of a lesson."""

from collections import Counter
from collections.abc import Collection


class Scores:
    """A word that is got goes to the team whose turn it is, and goes again if it is taken back."""

    def __init__(self, teams: int = 0) -> None:
        self.teams = teams
        self.turn = 0
        self._sheet: int | None = None
        self._earned: set[str] = set()
        self._credits: dict[tuple[int, str], int] = {}
        self._given: Counter[int] = Counter()

    @property
    def points(self) -> list[int]:
        won = Counter(self._credits.values())
        return [max(won[team] + self._given[team], 0) for team in range(self.teams)]

    @property
    def leaders(self) -> list[int]:
        """None until somebody has scored."""
        points = self.points
        return [team for team, own in enumerate(points) if own and own == max(points)]

    def follow(self, sheet: int, earned: Collection[str]) -> None:
        """Words that a sheet had before the teams came to it are nobody's."""
        before = self._earned if sheet == self._sheet else set(earned)
        self._sheet, self._earned = sheet, set(earned)
        lost = [key for key in self._credits if key[0] == sheet and key[1] not in self._earned]
        for key in reversed(lost):
            self.turn = self._credits.pop(key)
        if self.teams and (new := self._earned - before):
            self._credits |= {(sheet, word): self.turn for word in new}
            self.turn = (self.turn + 1) % self.teams

    def give(self, team: int, points: int) -> None:
        if self.points[team] + points >= 0:
            self._given[team] += points

    def set_teams(self, teams: int) -> None:
        """Those that stay keep their points."""
        self.teams = teams
        self._credits = {key: team for key, team in self._credits.items() if team < teams}
        self._given = Counter({team: self._given[team] for team in range(teams)})
        self.turn = self.turn if self.turn < teams else 0

    def clear(self) -> None:
        self._credits, self._given, self.turn = {}, Counter(), 0
        self._sheet = None
