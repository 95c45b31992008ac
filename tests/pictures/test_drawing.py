"""What is on a picture: its pixels, and the words that were written on it."""

import io
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

import game
from game import language
from game.core.level import Level
from game.kinds import KINDS
from game.lab.cell_notes import Note
from game.lab.timeline import Timeline
from game.maze.rules import Maze
from game.pictures import files, fonts, subjects
from game.pictures.board import Board
from game.pictures.canvas import Canvas
from game.pictures.subject import title_of
from game.pictures.subjects import Options
from game.pictures.symbols import SYMBOLS
from game.search import tree
from tests.samples import ANDROID, MOUSE, SEVEN, level


class Drawn:
    """A picture, with its words and the places of its boards."""

    def __init__(self, subject, beat):
        self.words, self.boards = [], []
        write, lay = Canvas.text, Board.paint

        def text(canvas, words, place, *others):
            self.words.append((words, place))
            write(canvas, words, place, *others)

        def paint(*arguments):
            self.boards.append(lay(*arguments))
            return self.boards[-1]

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Canvas, "text", text)
            patch.setattr(Board, "paint", paint)
            self.image = files.picture_of(subject, beat, 1)
        self.puzzle, self.text = subject.level.puzzle, " | ".join(words for words, _place in self.words)

    def square(self, row, column, board=0):
        return self.boards[board].square(self.puzzle.index(row, column))

    def cell(self, row, column, board=0):
        square = self.square(row, column, board)
        return self.image.crop((square.left, square.top, square.right, square.bottom))

    def colour(self, row, column):
        return self.image.getpixel(tuple(map(int, self.square(row, column).centre)))

    def on(self, row, column):
        square = self.square(row, column)
        inside = [(words, place.centre) for words, place in self.words]
        return [words for words, (x, y) in inside if square.left < x < square.right and square.top < y < square.bottom]


def subject_of(shown, solver, style="print", **options):
    shown = level(shown) if isinstance(shown, str) else shown
    return subjects.of_result(shown, game.solve(shown, solver), Options(style, **options))


def draw(shown, solver, step=None, **options):
    subject = subject_of(shown, solver, **options)
    return Drawn(subject, subject.beat_of(subject.last_step if step is None else step))


def is_red(colour):
    return colour[0] > 110 and colour[0] > 2 * colour[1] and colour[2] > colour[1]


def is_blue(colour):
    return colour[2] > colour[0] + 60


@pytest.mark.parametrize("style", ["game", "print"])
def test_a_cell_is_marked_when_its_turn_comes_and_the_route_at_the_end(style):
    early, later, end = (draw(SEVEN, "bfs", step, style=style) for step in (1, 4, None))
    assert not is_blue(early.colour(1, 0))
    assert is_blue(later.colour(1, 0))
    assert is_red(end.colour(1, 0))
    assert is_blue(end.colour(0, 1))
    assert "The route takes 12 steps and costs 12." in end.text
    assert "The route takes" not in later.text


def test_the_first_exercise_has_its_stack_and_its_coordinates():
    drawn = draw(MOUSE, "backtrack", 4, counts_frame=True)
    assert "Stack | 3 | The top comes first | (2, 2) |  | (2, 2) |  | (2, 3)" in drawn.text
    assert "Popped (2, 1) and pushed (2, 2)." in drawn.text
    assert "where step 3 had pushed it" in drawn.text
    above = [words for words, place in drawn.words if abs(place.centre[0] - drawn.square(1, 3).centre[0]) < 1]
    assert above == ["4"]


def test_marks_differ_without_colour():
    drawn = draw("m000\n0101\n0100\n111e", "bfs", 6)
    visited, dead_end, frontier, plain = (drawn.cell(*cell).convert("L") for cell in ((0, 1), (2, 0), (0, 3), (2, 3)))
    for one, other in combinations((visited, dead_end, frontier, plain), 2):
        assert sum(ImageChops.difference(one, other).histogram()[80:]) > 0.02 * one.width**2
    assert ImageStat.Stat(drawn.image.convert("L")).mean[0] > 225


def test_notes_are_on_their_cells():
    assert draw(SEVEN, "bfs", note=Note.DISTANCE).on(3, 4) == ["7"]
    assert draw(SEVEN, "dfs", note=Note.ORDER).on(3, 0) == ["4"]
    arrows = draw(SEVEN, "bfs", 20, note=Note.PARENT)
    assert arrows.cell(0, 1) == arrows.cell(0, 2) != arrows.cell(1, 0)


def test_a_race_has_a_lane_for_each_search():
    shown = level(SEVEN)
    timelines = [Timeline(shown.puzzle, game.solve(shown, name)) for name in ("bfs", "greedy", "dijkstra")]
    drawn = Drawn(subjects.of_timelines(shown, timelines, Options("print")), 20)
    assert len({board.rect for board in drawn.boards}) == 3
    assert drawn.text.count("The route takes") == 1
    assert drawn.cell(0, 2, board=0) != drawn.cell(0, 2, board=1)


def test_the_third_exercise_has_its_whole_tree_as_boards():
    drawn = draw(ANDROID, "bfs")
    nodes = [board.rect for board in drawn.boards[1:]]
    assert len(nodes) == 52
    assert all(node.right < drawn.image.width and node.bottom < drawn.image.height for node in nodes)
    assert not any(abs(a.left - b.left) < a.width and abs(a.top - b.top) < a.height for a, b in combinations(nodes, 2))
    assert drawn.on(3, 2) == ["L8", "C1"]


def test_successors_have_their_operators_and_fates():
    text = draw(ANDROID, "astar", 9).text
    assert "move N | illegal: a wall is in the way" in text
    assert "move S to L5 | pruned: the same as S7" in text
    assert "move E to L3 | new: S13" in text
    assert "S13 | 6 + 1 = 7" in text


def test_a_recording_that_was_cut_says_so(monkeypatch):
    monkeypatch.setattr(tree, "MOST_STEPS", 5)
    assert "Further visits: 35." in draw(ANDROID, "bfs").text


def test_a_step_of_a_planner_is_a_move():
    before, after = draw(ANDROID, "moves", 3), draw(ANDROID, "moves", 4)
    assert (before.on(2, 2), after.on(2, 2), after.on(3, 2)) == (["L5", "C1"], ["L5"], ["L8", "C1"])
    assert before.cell(1, 2) != after.cell(1, 2)
    assert "Move 4 of the solution: push C1 S to L8." in after.text


def test_a_failed_solver_shows_its_steps_and_its_error():
    def broken(maze):
        maze.visit(maze.start)
        maze.visit((1, 0))
        maze.visit((2, 0))
        return 1 / 0

    drawn = draw(SEVEN, broken)
    assert is_blue(drawn.colour(1, 0))
    assert "ZeroDivisionError" in drawn.text
    assert "ZeroDivisionError" in draw(ANDROID, lambda puzzle: 1 / 0).text


def test_of_a_solver_that_reports_only_visits_no_frontier_is_claimed():
    drawn = draw(SEVEN, lambda maze: maze.visit(maze.start) or maze.visit((1, 0)), 1, note=Note.PARENT)
    assert "Visited (0, 0)." in drawn.text and "distances and parents are not known" in drawn.text
    assert "Frontier" not in drawn.text and "Seen" not in drawn.text


def test_a_maze_with_more_cells_than_pixels():
    wide = Level("maze", Maze.from_cells((30, 2000), walls=[]))
    halfway = draw(wide, "bfs", 30_000, note=Note.ORDER)
    assert is_blue(halfway.colour(15, 500))
    assert halfway.colour(15, 1500) == (255, 255, 255)
    assert "too small to write on" in halfway.text


def test_a_film_is_bounded_and_steady(monkeypatch):
    monkeypatch.setattr(files, "MOST_FRAMES", 5)
    subject = subject_of(SEVEN, "bfs", "game")
    film = Image.open(io.BytesIO(files.film(subject, subject.last_beat)))
    frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert [duration for _frame, duration in frames] == [1000] * 4 + [3000]
    assert film.info["loop"] == 0
    end = Drawn(subject, subject.last_beat)
    wall = end.square(2, 2)
    assert len({frame.crop((wall.left, wall.top, wall.right, wall.bottom)).tobytes() for frame, _ in frames}) == 1
    assert max(ImageStat.Stat(ImageChops.difference(frames[-1][0], end.image)).mean) < 3
    assert files.evenly(1000, 5) == [0, 250, 500, 750, 1000]


def test_the_words_follow_the_language():
    language.use("pt")
    assert language._("Dead end") != "Dead end"
    assert language._("Dead end") in draw(MOUSE, "bfs").text


def test_a_title_in_another_alphabet_is_never_boxes():
    assert fonts.writable("Лабиринт Ω") == "Лабиринт Ω"
    font = fonts.font_for("Лабиринт", 20, bold=True)
    assert bytes(font.getmask("Л")) != bytes(font.getmask("т"))
    assert title_of(replace(level(MOUSE), title="\U0010fff0\U0010fff1")) == "Level 1"


def test_print_has_a_symbol_for_all_that_a_kind_shows():
    for kind in KINDS.values():
        puzzle = kind.showpiece
        names = {*puzzle.terrain().tiles[3:], *(piece.name for piece in puzzle.pieces(puzzle.initial))}
        assert names <= SYMBOLS.keys()


def test_levels_and_results_draw_themselves_in_a_notebook():
    valid, invalid = game.loads(ANDROID + "\n#####\n#@$$#\n#####\n")
    assert Image.open(io.BytesIO(valid._repr_png_())).format == "PNG"
    solved = Image.open(io.BytesIO(game.solve(level(SEVEN))._repr_png_()))
    assert is_red(solved.getpixel(tuple(map(int, draw(SEVEN, "bfs").square(1, 0).centre))))
    assert invalid._repr_png_() is None
    assert game.solve(invalid)._repr_png_() is None
