"""What the lab says of a maze search, against what the search did."""

import pytest
from hypothesis import given, settings

from game.core.budget import Budget
from game.core.slices import finish
from game.kinds import KINDS
from game.lab.cell_notes import Note, note_on
from game.lab.lineage import Lineage
from game.lab.narration import Narrator
from game.lab.pseudocode import FOR_MAZES
from game.lab.timeline import build_timeline
from tests.samples import MOUSE, SEVEN, level, mazes, write
from tests.submissions import MARKS_LATE


def watched(maze, solver):
    timeline = build_timeline(maze, solver, Budget())
    lineage = Lineage(maze, timeline)
    finish(lineage.work_out())
    return timeline, Narrator(maze, timeline), lineage


@pytest.mark.parametrize(
    ("board", "solver", "step", "why", "lit"),
    [
        (SEVEN, "bfs", 4, "It had waited longest in the queue: since step 2.", "mark and queue new neighbours"),
        (MOUSE, "backtrack", 5, "It was on top of the stack, where step 4 had pushed it.", "push its unvisited"),
        (SEVEN, "dfs", 2, "It is the first unvisited neighbour of (0, 0), looking", "mark and push the first"),
        (SEVEN, "dfs", 8, "(6, 0) has no unvisited neighbour left, so it is popped.", "else: pop"),
        (
            SEVEN,
            "astar",
            2,
            "g + h = 1 + 11 = 12 was the lowest. (1, 0) had the same, and among equals the newest",
            "add",
        ),
        ("m~e\n000", "dijkstra", 2, "Its g = 1 was the lowest. Next came (0, 1), with 5.", "add the neighbours"),
        ("m0e", "greedy", 3, "It was alone in the heap, with h = 0.", "if it is the exit"),
        ("m01e", "bfs", 2, "since step 1.", "there is no route"),
        ("m00e", "bidirectional", 4, "the two sides have met", "if it meets the other side"),
    ],
)
def test_why_a_cell_was_next_and_which_line_is_lit(board, solver, step, why, lit):
    timeline, narrator, _lineage = watched(level(board).puzzle, solver)
    beat = timeline.beat_of(step)
    (line,) = [line for line in narrator.listing if line.part is narrator.parts(beat)[-1]]
    assert why in str(narrator.why(beat)) and str(line.words).startswith(lit)


@pytest.mark.parametrize("solver", KINDS["maze"].solvers)
@settings(max_examples=25)
@given(drawn=mazes())
def test_every_step_is_explained_and_the_arrows_lead_back_along_the_route(solver, drawn):
    maze = drawn.puzzle
    timeline, narrator, lineage = watched(maze, solver)
    for beat in range(timeline.last_beat + 1):
        assert set(narrator.parts(beat)) <= {line.part for line in FOR_MAZES[solver]}
        assert (narrator.why(beat) is not None) == (0 < beat <= timeline.search_ends)
    last = timeline.log.steps
    for number, cell in enumerate(dict.fromkeys(map(timeline.log.current, range(1, last + 1))), 1):
        assert note_on(cell, Note.ORDER, lineage, last) == number
    if timeline.result.moves and solver not in ("bidirectional", "wall-follower"):
        for parent, cell in zip(timeline.route, timeline.route[1:], strict=False):
            assert cell + maze.offsets[note_on(cell, Note.PARENT, lineage, last)] == parent
        distance = timeline.cost if lineage.is_by_cost else len(timeline.result.moves)
        assert note_on(maze.exit, Note.DISTANCE, lineage, last) == distance


def test_a_story_tells_only_what_has_happened_so_far():
    maze = level(MOUSE).puzzle
    timeline, narrator, lineage = watched(maze, "backtrack")

    def story(step):
        return " ".join(map(str, lineage.story(maze.index(1, 1), timeline.beat_of(step), narrator)))

    assert story(1) == "The search has not reached it."
    assert story(2) == "Reached from (2, 1) in step 2. Steps to get here that way: 2. Waiting for its turn."
    assert story(7) == (
        "Reached from (2, 1) in step 2. Added again from (1, 0) in step 4. Steps to get here that way: 4. "
        "Visit number 5, in step 5. It is on the route."
    )


def test_the_times_that_each_cell_was_visited_add_up():
    write("late.py", MARKS_LATE)
    maze = level(SEVEN).puzzle
    *_others, lineage = watched(maze, "late.py:search")
    for step in (100, 262):
        assert sum(note_on(cell, Note.VISITS, lineage, step) or 0 for cell in range(maze.size)) == step
