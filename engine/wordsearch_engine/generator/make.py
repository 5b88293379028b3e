"""The generator's front door: a recipe in, a puzzle or a refusal out."""

from collections.abc import Sequence
from contextlib import suppress

from wordsearch_engine.generator.algorithm import ALGORITHMS, algorithm_of
from wordsearch_engine.generator.chance import SEED_RANGE, Chance
from wordsearch_engine.generator.classic import arrange_classic, fits_quickly, size_refusal
from wordsearch_engine.generator.classroom import Classroom
from wordsearch_engine.generator.entries import Chosen, choose_entries
from wordsearch_engine.generator.finishing import Arrangement
from wordsearch_engine.generator.notices import broken_guarantees, notices_of
from wordsearch_engine.generator.refusals import NoRoom, no_exact_fit, too_long
from wordsearch_engine.generator.rules import Rules
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.limits import MAX_COPIES, MAX_SIDE, MAX_WORDS, MIN_SIDE
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Placement, Puzzle
from wordsearch_engine.model.recipe import MessageFit, Recipe
from wordsearch_engine.model.translation import tr


def make_puzzle(recipe: Recipe, report: Report = unreported) -> Puzzle:
    if recipe.algorithm not in ALGORITHMS:
        message = tr("This puzzle was made by a newer Wordsearch Studio; update the program.")
        raise InputError("newer_document", message)
    if recipe.classic:
        return _classic_puzzle(recipe, report)
    chosen = choose_entries(recipe)
    _check(recipe, chosen)
    rules = Rules(recipe, chosen)
    arrangement, spare = _arrange(rules, report)
    if algorithm_of(recipe).polishes and (recipe.shape or rules.message):
        from wordsearch_engine.generator.polishing import Polisher

        arrangement = Polisher(rules, arrangement, report).polished()
    return Puzzle(
        arrangement.grid,
        tuple(map(Placement, (entry.word for entry in chosen.entries), arrangement.spans)),
        recipe.seed,
        notices_of(rules, arrangement, spare),
        recipe.message if arrangement.message_cells else "",
        tuple(arrangement.message_cells),
    )


def _arrange(rules: Rules, report: Report) -> tuple[Arrangement, int | None]:
    """With the letters to add to the message, where an exact fit was sought and not found."""
    fit, classroom = rules.recipe.message_fit, Classroom(rules, report)
    if fit is MessageFit.FIRST or not rules.message:
        return classroom.arrange(), None
    from wordsearch_engine.generator.exact import ExactFit

    exact = ExactFit(rules, report).arrange()
    if isinstance(exact, Arrangement):
        if exact.offences and fit is MessageFit.BEST and algorithm_of(rules.recipe).polishes:
            with suppress(NoRoom):  # A clean grid matters more than an exact one.
                return min(exact, classroom.arrange(), key=lambda found: found.badness), None
        return exact, None
    if fit is MessageFit.EXACT and exact.spare is not None:
        raise no_exact_fit(exact.spare)
    try:
        arrangement = classroom.arrange()
    except NoRoom as refusal:
        if exact.spare is not None and exact.spare < 0:
            raise no_exact_fit(exact.spare) from refusal
        if fit is MessageFit.EXACT and not refusal.word:  # No suggested size would be exact.
            message = tr(
                "No room was found for these words and the hidden message; use an automatic size, "
                "or fewer words."
            )
            raise InputError("message_fit", message) from refusal
        raise
    if fit is MessageFit.EXACT and arrangement.filler_count:
        raise no_exact_fit(arrangement.filler_count)
    return arrangement, exact.spare


def copy_seeds(seed: int, count: int) -> list[int]:
    """Different seeds for a set of copies, of which the first is `seed` itself."""
    if not 1 <= count <= MAX_COPIES:
        message = tr(
            "{count} copies cannot be made at once; ask for 1 to {most}.",
            count=count,
            most=MAX_COPIES,
        )
        raise InputError("copy_count", message)
    chance, seeds = Chance(seed, "copies"), {seed: None}
    while len(seeds) < count:
        seeds[chance.below(SEED_RANGE)] = None
    return list(seeds)


def refusal_for_all(refusal: InputError, recipes: Sequence[Recipe], report: Report) -> InputError:
    """One copy's refusal, with a suggested size that works for every copy."""
    if not isinstance(refusal, NoRoom) or refusal.suggested_size is None:
        return refusal

    def fits(recipe: Recipe, side: int) -> bool:
        if recipe.classic:
            return fits_quickly([entry.word for entry in recipe.entries], side, recipe.seed, report)
        return Classroom(Rules(recipe, choose_entries(recipe)), report).fits_quickly(side)

    for side in range(refusal.suggested_size, MAX_SIDE + 1):
        if all(fits(recipe, side) for recipe in recipes):
            return refusal.suggesting(side)
    return refusal.suggesting(None)


def _classic_puzzle(recipe: Recipe, report: Report) -> Puzzle:
    words, size = [entry.word for entry in recipe.entries], recipe.size
    if isinstance(size, tuple) and size[0] != size[1]:
        raise size_refusal()
    side = size[0] if isinstance(size, tuple) else None
    arrangement = arrange_classic(words, side, recipe.seed, report, smallest=size == "smallest")
    placements = tuple(map(Placement, words, arrangement.spans))
    return Puzzle(arrangement.grid, placements, recipe.seed, broken_guarantees(arrangement, words))


def _check(recipe: Recipe, chosen: Chosen) -> None:
    if not chosen.entries:
        reasons = [notice.message for notice in chosen.notices[:1]]
        advice = tr("There are no words to hide; add a word.")
        raise InputError("word_count", " ".join([*reasons, advice]))
    if len(chosen.entries) > MAX_WORDS:
        message = tr(
            "A puzzle holds at most {most} words, and this list has {count}; shorten it, or use "
            "only some of its words.",
            most=MAX_WORDS,
            count=len(chosen.entries),
        )
        raise InputError("word_count", message)
    if isinstance(recipe.size, tuple) and not all(MIN_SIDE <= n <= MAX_SIDE for n in recipe.size):
        message = tr(
            "That size cannot be made; choose {least} to {most} rows and columns.",
            least=MIN_SIDE,
            most=MAX_SIDE,
        )
        raise InputError("grid_size", message)
    longest = max(range(len(chosen.letters)), key=lambda word: len(chosen.letters[word]))
    if len(chosen.letters[longest]) > MAX_SIDE:
        raise too_long(chosen.entries[longest].word, MAX_SIDE, MAX_SIDE, None)
    if recipe.directions == ():
        raise InputError("invalid_request", tr("No direction is allowed; choose at least one."))
