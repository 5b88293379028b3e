"""Results for many sheets at once, where one that fails never holds up the rest."""

from collections.abc import Mapping, Sequence

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.edits import with_result
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.puzzle import Result
from wordsearch_engine.model.recipe import Recipe
from wordsearch_engine.model.translation import tr

Outcome = Result | InputError


def make_each(recipes: Sequence[Recipe], report: Report = unreported) -> list[Outcome]:
    outcomes: list[Outcome] = []

    def still_working(_step: int, _steps: int) -> None:
        report(len(outcomes), len(recipes))

    for recipe in recipes:
        report(len(outcomes), len(recipes))
        try:
            outcomes.append(make_result(recipe, still_working))
        except InputError as refusal:
            outcomes.append(refusal)
    return outcomes


def with_outcomes(work: Work, outcomes: Mapping[Recipe, Outcome]) -> Work:
    documents = []
    for document in work.documents:
        outcome = None if document.result else outcomes.get(document.recipe)
        documents.append(
            with_result(document, outcome) if isinstance(outcome, Result) else document
        )
    return work.with_documents(documents)


def with_all_made(
    work: Work, report: Report, known: Mapping[Recipe, Outcome]
) -> tuple[Work, tuple[str, ...]]:
    """The work with every sheet that can be made, and a sentence for each that cannot.

    If none can be, the first refusal is raised.
    """
    work = with_outcomes(work, known)
    recipes = [d.recipe for d in work.documents if d.result is None and d.recipe not in known]
    made = dict(zip(recipes, make_each(recipes, report), strict=True))
    work, outcomes, problems = with_outcomes(work, made), {**known, **made}, []
    for number, document in enumerate(work.documents, 1):
        refusal = None if document.result else outcomes[document.recipe]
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
