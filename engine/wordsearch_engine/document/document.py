from dataclasses import dataclass, field

from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.generator.entries import language_for
from wordsearch_engine.model.draft import Draft, Picture
from wordsearch_engine.model.puzzle import Entry, Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.play import Progress
from wordsearch_engine.solver.report import solve


@dataclass(frozen=True)
class Document:
    recipe: Recipe = field(default_factory=Recipe)
    puzzle: Puzzle | None = None
    """None while the recipe has no grid yet."""
    imported: bool = False
    """The grid came from elsewhere, so its words are searched for instead of placed."""
    sheet: SheetSettings = field(default_factory=SheetSettings)
    progress: Progress = field(default_factory=Progress)
    picture: Picture | None = None

    def __post_init__(self) -> None:
        if self.puzzle is None:
            if self.imported:
                raise ValueError("an imported puzzle needs its grid")
            return
        grid, hint = self.puzzle.grid, self.progress.hint
        marked = (
            *self.puzzle.placements,
            *self.progress.found,
            *([hint.placement] if hint else []),
        )
        ends = [end for placed in marked for end in (placed.span.start, placed.span.end)]
        if not all(map(grid.at, (*ends, *self.puzzle.message_cells))):
            raise ValueError("an answer lies outside the grid")

    @property
    def language(self) -> str:
        return language_for(self.recipe)

    @property
    def answers(self) -> tuple[Entry, ...]:
        """The entries that are really in the grid, once each, bonus words included."""
        placed = {placement.word for placement in self.puzzle.placements} if self.puzzle else ()
        first: dict[str, Entry] = {}
        for entry in self.recipe.entries:
            if entry.word in placed:
                first.setdefault(entry.word, entry)
        return tuple(first.values())

    @property
    def sought_words(self) -> list[str]:
        """An imported puzzle's whole list, or the words that the generator took from ours."""
        entries = self.recipe.entries if self.imported else self.answers
        return list(dict.fromkeys(entry.word for entry in entries))


def document_from(draft: Draft) -> Document:
    """Accept a draft, finding its words afresh: a printed key is never trusted."""
    return Document(
        recipe=Recipe(entries=draft.entries, size=(draft.grid.rows, draft.grid.columns)),
        puzzle=solve(draft.grid, [entry.word for entry in draft.entries]),
        imported=True,
        sheet=SheetSettings(title=draft.title),
        picture=draft.picture,
    )
