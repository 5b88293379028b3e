import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.play import HintStep, Progress, snap, with_hint, word_along
from wordsearch_engine.solver.report import solve

SQUARE = Grid.from_rows(["ABCDEFG"] * 7)
cells = st.tuples(st.integers(0, 6), st.integers(0, 6))


@given(cells, cells)
def test_a_snapped_run_stays_inside_and_a_straight_one_is_exact(start, towards):
    run = snap(SQUARE, start, towards)
    assert run.start == start
    assert all(SQUARE.read(run))
    down, right = abs(towards[0] - start[0]), abs(towards[1] - start[1])
    if down == right or not down or not right:
        assert run.end == towards


@pytest.mark.parametrize(("towards", "end"), [((1, 5), (0, 5)), ((4, 5), (5, 5)), ((6, 2), (6, 0))])
def test_a_wobbly_drag_snaps_to_the_nearest_direction(towards, end):
    assert snap(SQUARE, (0, 0), towards).end == end


def test_a_run_stops_at_the_edge_of_a_shape():
    assert snap(Grid.from_rows(["AB.CD"]), (0, 0), (0, 4)).end == (0, 1)


def test_a_run_is_read_from_either_end_but_forwards_first():
    grid, run = Grid.from_rows(["WAS"]), Span(0, 0, Direction.E, 3)
    assert word_along(grid, run, ["saw", "was"]).word == "was"
    assert word_along(grid, run, ["saw"]).span == Span(0, 2, Direction.W, 3)
    assert word_along(grid, run, ["as"]) is None


def test_hints_come_in_three_steps():
    puzzle = solve(Grid.from_rows(["CAT"]), ["cat"])
    first = with_hint(Progress(), puzzle, "cat")
    second = with_hint(first, puzzle, "cat")
    assert (first.hint.step, second.hint.step) == (HintStep.FIRST_LETTER, HintStep.DIRECTION)
    assert with_hint(second, puzzle, "cat") == Progress(puzzle.placements)
