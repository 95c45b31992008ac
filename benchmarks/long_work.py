"""Very long solutions and very large warehouses: the cost is in line with the input, and the window stays live.

PYGLET_DEBUG_GL=0 xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.long_work
"""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

import game
from benchmarks.common import best_time, report, start_workers_as_the_game_does
from benchmarks.frames import frame, open_level
from game.storage.library import bundled_packs, level_text
from game.views.scenes.picker.view import PickerScene
from game.views.scenes.play.view import PlayScene
from scripts.driver import Driver
from scripts.screens import fresh_game

_LONGEST_FRAME_MS = 300
_SIDE = 255
_SMALL = "#######\n#     #\n# @$  #\n#     #\n#   . #\n#######\n"


def with_solution(board: str, moves: int, ending: str) -> str:
    """The android pushes a crate right, walks round it, pushes it back and walks round again, and at last wins."""
    lap = "RurrdLulld"
    solution = lap * ((moves - len(ending)) // len(lap)) + ending
    return f"{board}\nSolution\n" + "".join(solution[at : at + 70] + "\n" for at in range(0, len(solution), 70))


def largest(symbol_at: Callable[[int, int], str]) -> str:
    """The small room's pieces, in the top left corner of a warehouse of the greatest size."""
    rows = [["#"] * _SIDE for _ in range(_SIDE)]
    for row in range(1, _SIDE - 1):
        for column in range(1, _SIDE - 1):
            rows[row][column] = " " if row < 6 and column < 7 else symbol_at(row, column)
    rows[2][2], rows[2][3], rows[4][4] = "@$."
    return "".join("".join(row) + "\n" for row in rows)


FLOORS: dict[str, Callable[[int, int], str]] = {
    "open": lambda row, column: " ",
    "pillars": lambda row, column: " " if row % 3 or column % 3 else "#",
    "winding": lambda row, column: "#" if column % 4 == 0 and (row if column % 8 else _SIDE - 1 - row) > 3 else " ",
    "7,000 crates": lambda row, column: " " if row % 3 or column % 3 else "*",
}


def scaling() -> None:
    texts = [with_solution(_SMALL, moves, "RurDD") for moves in (1_000_000, 10_000_000)]
    works: dict[str, Callable[[str], object]] = {
        "reading a wrapped solution": game.loads,
        "reading and replaying it": lambda text: game.loads(text)[0].solutions[0],
    }
    for what, work in works.items():
        short, long = (best_time(partial(work, text)) for text in texts)
        figure = f"{short:.3f} s, {long:.2f} s: {long / short:.1f} times"
        report(f"{what}: 1 and 10 million moves", figure, "at most 12 times", long <= 12 * short)


def watch(driver: Driver, what: str, act: Callable[[], object], is_over: Callable[[], object]) -> None:
    """The longest frame from an action until a second after its end, which takes in any saving."""
    memory, began = psutil.Process().memory_info().rss, time.perf_counter()
    times = [frame(driver, act)]
    while not is_over():
        assert time.perf_counter() < began + 60, f"{what}: it never ended"
        times.append(frame(driver))
    seconds = time.perf_counter() - began
    times += [frame(driver) for _ in range(60)]
    grown = max(psutil.Process().memory_info().rss - memory, 0) / 2**20
    figure = f"{max(times):.0f} ms; {seconds:.1f} s; +{grown:.0f} MB"
    report(what, figure, f"no frame over {_LONGEST_FRAME_MS} ms", max(times) <= _LONGEST_FRAME_MS)


def long_solution(driver: Driver, name: str, board: str, moves: int) -> None:
    window = driver.window
    window.scenes.unwind()
    file = Path(os.environ["CHEESE_AND_CRATES_HOME"], f"{name} {moves}.sok")
    file.write_text(with_solution(board, moves, "RurDD"))
    drop = partial(driver.send, "on_file_drop", 0, 0, [str(file)])
    watch(
        driver,
        f"{name}, {moves:,} moves: opening",
        drop,
        lambda: isinstance(window.scene, PlayScene) and window.scene.session.par,
    )
    scene = window.scene
    assert isinstance(scene, PlayScene)
    scene.session.accept_help_cost()
    watch(driver, "    Tab, then End", partial(driver.keys, "TAB", "END"), lambda: scene.history.is_won)
    driver.until(lambda: scene.ending.victory)
    watch(driver, "    Home", partial(driver.keys, "HOME"), lambda: scene.history.now.steps < 100)


def large_collection(driver: Driver, count: int) -> None:
    window = driver.window
    window.scenes.unwind()
    levels = [level_text(level) for pack in bundled_packs() for level in pack.levels if level.kind == "warehouse"]
    file = Path(os.environ["CHEESE_AND_CRATES_HOME"], f"{count}.sok")
    file.write_text("\n".join((levels * count)[:count]), encoding="utf-8")
    drop = partial(driver.send, "on_file_drop", 0, 0, [str(file)])
    watch(driver, f"{count:,} levels: opening", drop, lambda: isinstance(window.scene, PickerScene))


def crate_click(driver: Driver, name: str) -> None:
    scene = open_level(driver, game.loads(largest(FLOORS[name]))[0])
    driver.keys("R")
    click = partial(driver.click, driver.cell(2, 3))
    watch(driver, f"255 x 255, {name}: a click on a crate", click, lambda: scene.session.view.spread())
    driver.keys("KEY_0")
    send = partial(driver.click, driver.cell(251, 251))
    watch(driver, "    sending it to the far corner", send, lambda: scene.history.now.steps)


if __name__ == "__main__":
    start_workers_as_the_game_does()
    scaling()
    print("The longest frame; the time until it is done; and the memory that the window gains.")
    with fresh_game() as driver:
        driver.frames(5)
        long_solution(driver, "7 x 6", _SMALL, 1_000_000)
        long_solution(driver, "7 x 6", _SMALL, 10_000_000)
        long_solution(driver, "255 x 255", largest(FLOORS["open"]), 1_000_000)
        for floor in FLOORS:
            crate_click(driver, floor)
        large_collection(driver, 20_000)
        large_collection(driver, 100_000)
