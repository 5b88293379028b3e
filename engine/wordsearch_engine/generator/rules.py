"""What a recipe asks of a grid of any size, worked out once for the search and for hand edits."""

from dataclasses import replace

from wordsearch_engine.generator.algorithm import algorithm_of
from wordsearch_engine.generator.alphabets import Filler, filler_for, plain_filler_for
from wordsearch_engine.generator.board import Board, Task
from wordsearch_engine.generator.budget import Budget
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.generator.entries import Chosen, auditor_for, language_for, speller
from wordsearch_engine.generator.sizing import Mask
from wordsearch_engine.generator.spreading import set_apart, spread_words
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.grid import Direction
from wordsearch_engine.model.recipe import Crossings, Level, Recipe
from wordsearch_engine.model.translation import tr

_LEVEL_DIRECTIONS = {
    Level.STARTER: (Direction.E,),
    Level.EASY: (Direction.E, Direction.S),
    Level.MEDIUM: (Direction.E, Direction.S, Direction.SE, Direction.NE),
    Level.HARD: tuple(Direction),
    Level.EXPERT: tuple(Direction),
}
_LEVEL_CROSSINGS = {Level.STARTER: Crossings.OFF, Level.EXPERT: Crossings.PREFERRED}


def directions_of(recipe: Recipe) -> list[Direction]:
    """The chosen directions, or the level's, mirrored for right-to-left words."""
    if recipe.classic:
        return list(Direction)
    if recipe.directions is not None:
        return [direction for direction in Direction if direction in recipe.directions]
    mirror = algorithm_of(recipe).is_right_to_left(entry.word for entry in recipe.entries)
    return [d.mirrored if mirror else d for d in _LEVEL_DIRECTIONS[recipe.level]]


def crossings_of(recipe: Recipe) -> Crossings:
    return recipe.crossings or _LEVEL_CROSSINGS.get(recipe.level, Crossings.ALLOWED)


class Rules:
    def __init__(self, recipe: Recipe, chosen: Chosen) -> None:
        self.recipe = recipe
        self.chosen = chosen
        self.message = speller(recipe)(recipe.message)
        self.letter_count = sum(map(len, chosen.letters))
        self.pins = {word: entry.pin for word, entry in enumerate(chosen.entries) if entry.pin}
        self.may_cross = crossings_of(recipe) is not Crossings.OFF
        self._lone_words = [word for word, cells in enumerate(chosen.letters) if len(cells) == 1]
        self.filler = self._without_lone_words(self._choose_filler())
        self._directions = directions_of(recipe)
        self._auditor = auditor_for(recipe, chosen.letters)

    @property
    def pinned_extent(self) -> tuple[int, int]:
        """The fewest rows and columns that cut off no pinned word."""
        ends = [end for pin in self.pins.values() for end in (pin.start, pin.end)]
        rows = max((row + 1 for row, _ in ends), default=0)
        columns = max((column + 1 for _, column in ends), default=0)
        return rows, columns

    def spread(self, board: Board, chance: Chance, budget: Budget) -> None:
        """The first placing of the words, which moves nothing."""
        if self.recipe.level is Level.STARTER:
            set_apart(board, chance)
        spread_words(board, chance, crossings_of(self.recipe))

    def task(self, mask: Mask) -> Task:
        return Task(
            self.chosen.letters,
            mask,
            self._directions,
            self._auditor,
            may_cross=self.may_cross,
            spare_cells=len(self.message),
            pins=self.pins,
            unlisted=[word for word, entry in enumerate(self.chosen.entries) if entry.bonus],
            message_is_leftwards=algorithm_of(self.recipe).is_right_to_left(self.message),
            lone_words=self._lone_words,
        )

    def _without_lone_words(self, filler: Filler) -> Filler:
        """As filler, a word of one cell would be a second copy of itself."""
        if not self._lone_words:
            return filler
        key = algorithm_of(self.recipe).audit_key
        lone = {key(self.chosen.letters[word][0]) for word in self._lone_words}
        pool, telltale = (
            tuple(letter for letter in letters if key(letter) not in lone)
            for letters in (filler.pool, filler.telltale)
        )
        return filler._replace(pool=pool or filler.pool, telltale=telltale)

    def _choose_filler(self) -> Filler:
        recipe = self.recipe
        if recipe.filler.strip():
            if custom := speller(recipe)(recipe.filler):
                return Filler(custom)
            message = tr("The filler alphabet has no letters; type some, or leave it empty.")
            raise InputError("invalid_request", message)
        language, spell = language_for(recipe), speller(replace(recipe, keep_accents=True))
        if recipe.level is Level.STARTER:
            return plain_filler_for(self.chosen.letters, language, spell)
        filler = filler_for([*self.chosen.letters, self.message], language, spell)
        return filler._replace(near_misses=recipe.level is Level.EXPERT)
