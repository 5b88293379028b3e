"""Grids for many puzzles at once, where one that fails never holds up the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from wordsearch_engine.document.document import Document
from wordsearch_engine.document.edits import with_puzzle
from wordsearch_engine.document.work import Work
from wordsearch_engine.generator.make import make_puzzle
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Puzzle
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

Outcome = Puzzle | InputError


def make_each(recipes: Sequence[Recipe], report: Report = unreported) -> list[Outcome]:
    outcomes: list[Outcome] = []

    def still_working(_step: int, _steps: int) -> None:
        report(len(outcomes), len(recipes))

    for recipe in recipes:
        report(len(outcomes), len(recipes))
        try:
            outcomes.append(make_puzzle(recipe, still_working))
        except InputError as refusal:
            outcomes.append(refusal)
    return outcomes


def with_outcomes(work: Work, outcomes: Mapping[Recipe, Outcome]) -> Work:
    documents = []
    for document in work.documents:
        outcome = None if document.puzzle else outcomes.get(document.recipe)
        documents.append(
            with_puzzle(document, outcome) if isinstance(outcome, Puzzle) else document
        )
    return replace(work, documents=tuple(documents))


def with_grids(
    work: Work, report: Report, known: Mapping[Recipe, Outcome]
) -> tuple[Work, tuple[str, ...]]:
    """The work with every grid that can be made, and a sentence for each that cannot.

    If none can be, the first refusal is raised.
    """
    work = with_outcomes(work, known)
    recipes = [d.recipe for d in work.documents if d.puzzle is None and d.recipe not in known]
    made = dict(zip(recipes, make_each(recipes, report), strict=True))
    work, outcomes, problems = with_outcomes(work, made), {**known, **made}, []
    for number, document in enumerate(work.documents, 1):
        refusal = None if document.puzzle else outcomes[document.recipe]
        if isinstance(refusal, InputError):
            name = puzzle_name(number, document)
            text = tr("{puzzle} is left out. {reason}", puzzle=name, reason=refusal.message)
            problems.append(InputError(refusal.code, text, refusal.word, refusal.suggested_size))
    if len(problems) == len(work.documents):
        raise problems[0]
    return work, tuple(problem.message for problem in problems)


def puzzle_name(number: int, document: Document) -> str:
    if title := document.sheet.title.strip():
        return tr("Puzzle {number}, “{title}”", number=number, title=title)
    return tr("Puzzle {number}", number=number)
