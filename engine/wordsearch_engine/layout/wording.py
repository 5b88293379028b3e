"""A sheet's fixed wording, which follows the puzzle's language and not the window's."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from functools import cache

from wordsearch_engine.model.grid import Direction
from wordsearch_resources import resource


@dataclass(frozen=True)
class Wording:
    title: str
    name: str
    group: str
    date: str
    find_words: str
    solve_clues: str
    unscramble: str
    complete: str
    find_hidden: str
    words_go: str
    across: str
    down: str
    up: str
    diagonally: str
    backwards: str
    comma: str
    last_pair: str
    words: str
    clues: str
    count: str
    bonus_count: str
    message: str
    key: str
    key_legend: str
    key_message: str
    bonus: str
    easy: str
    medium: str
    hard: str
    starter: str
    expert: str
    name_pictures: str
    copy_words: str
    message_exact: str
    no_articles: str
    umlauts: str
    contents: str
    solutions: str
    solution_to: str
    phrases: dict[str, str] = field(compare=False, repr=False)
    """Every line of the file, with those that only an activity knows."""

    def __getitem__(self, name: str) -> str:
        return self.phrases[name]

    def directions(self, used: Collection[Direction]) -> str:
        """A sentence on the ways that words run, with E standing for the way of reading."""
        kinds = (
            (self.across, {"E", "W"}),
            (self.down, {"S"}),
            (self.up, {"N"}),
            (self.diagonally, {"SE", "NE", "NW", "SW"}),
            (self.backwards, {"W", "NW", "SW"}),
        )
        ways = [way for way, directions in kinds if not directions.isdisjoint(used)]
        if len(ways) > 1:
            ways[-2:] = [self.last_pair.format(*ways[-2:])]
        return self.words_go.format(ways=self.comma.join(ways)) if ways else ""


@cache
def _tables() -> dict[str, str]:
    """Each language's part of the file, unparsed: a job needs one, and parsing all is slow."""
    text = resource("sheet-wording.toml").read_text("utf-8")
    _, *parts = re.split(r"^\[([\w-]+)\]$", text, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def wordings() -> dict[str, Wording]:
    return {language: wording_for(language) for language in _tables()}


@cache
def wording_for(language: str) -> Wording:
    table = tomllib.loads(_tables()["en"]) | tomllib.loads(_tables().get(language, ""))
    named = {each.name: table[each.name] for each in fields(Wording) if each.compare}
    return Wording(**named, phrases=table)
