"""Which kind of task some blocks make, and how they are dealt out over several pages."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from wordsearch_engine.layout.blocks import Cards, Item, Items, ListKind, Pairs
from wordsearch_engine.layout.tasks.task import Space, Task

TaskBlocks = tuple[Items | Pairs | Cards, ...]
_T = TypeVar("_T")


@lru_cache(maxsize=256)  # The pupils of a level often have the same sheet.
def set_task(blocks: TaskBlocks, space: Space) -> Task | None:
    """None if it does not fit."""
    from wordsearch_engine.layout.tasks import handwriting, lists, pairs, questions, tiles

    if min(space.width, space.height) <= 0:
        return None
    match blocks:
        case (Cards() as board,):
            return tiles.set_board(board, space)
        case (Pairs() as paired,):
            return pairs.set_pairs(paired, space)
        case (Items("", items, ListKind.QUESTIONS | ListKind.ANSWERS, ruling) as block,) if items:
            if ruling and len(ruling.headings) > 1:
                return handwriting.set_handwriting(block, ruling, space)
            return questions.set_questions(block, space)
    return lists.set_lists(tuple(block for block in blocks if isinstance(block, Items)), space)


def most_parts(blocks: TaskBlocks) -> int:
    match blocks:
        case (Pairs() as pairs,):
            return len(pairs.left)
    return max(sum(len(block.items) for block in blocks if isinstance(block, Items)), 1)


def dealt(blocks: TaskBlocks, count: int) -> list[TaskBlocks]:
    """In that many parts of nearly the same length, so that no page is left nearly empty."""
    if count == 1:
        return [blocks]
    match blocks:
        case (Pairs() as pairs,):
            return [(_pairs_of(pairs, left),) for left in _shares(pairs.left, count)]
    lists = [block for block in blocks if isinstance(block, Items)]
    placed = [(number, item) for number, block in enumerate(lists) for item in block.items]
    return [
        tuple(
            lists[number]._replace(items=tuple(item for own, item in share if own == number))
            for number in dict.fromkeys(own for own, _ in share)
        )
        for share in _shares(placed, count)
    ]


def _shares(items: Sequence[_T], count: int) -> list[tuple[_T, ...]]:
    each, longer = divmod(len(items), count)
    starts = [n * each + min(n, longer) for n in range(count + 1)]
    return [tuple(items[start:end]) for start, end in pairwise(starts)]


def _pairs_of(pairs: Pairs, left: tuple[Item, ...]) -> Pairs:
    """Partners stay on one page, and still none stands opposite its own."""
    wanted = {item.answer for item in left}
    places = [place for place, item in enumerate(pairs.right) if item.answer in wanted]
    for row, item in enumerate(left[: len(places)]):
        if pairs.right[places[row]].answer == item.answer:
            places[row], places[row - 1] = places[row - 1], places[row]
    labels = tuple(pairs.labels[place] for place in places) if pairs.labels else ()
    return Pairs(left, tuple(pairs.right[place] for place in places), labels)
