"""The work in a frame, in the real window at 1280 x 720.

PYGLET_DEBUG_GL=0 xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.frames

The variable turns off pyglet's check after each call, as the game itself does before it imports Arcade.
"""

import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

import game
from benchmarks.common import report
from game.core.level import Level
from game.editor.draft import Draft
from game.maze.generator import generate_maze
from game.play.playlist import Playlist, tour
from game.storage.library import Pack, bundled_packs, level_text
from game.views import routes
from game.views.editor import EditorScene
from game.views.picker import Picker
from game.views.play_scene import PlayScene
from game.views.scene import Scene
from game.views.search_scene import SearchScene
from game.warehouse.generator import generate_warehouse
from scripts.driver import Driver
from scripts.screens import fresh_game


def frame(driver: Driver, act: Callable[[], object] = lambda: None) -> float:
    """The milliseconds of one frame, input included. It then waits out its sixtieth of a second."""
    began = time.perf_counter()
    act()
    driver.frames()
    driver.window.ctx.finish()
    spent = time.perf_counter() - began
    time.sleep(max(1 / 60 - spent, 0))
    return spent * 1000


def measure(driver: Driver, what: str, act: Callable[[int], object] = lambda number: None, count: int = 300) -> None:
    times = []
    for number in range(count):
        driver.window.dirty = True
        times.append(frame(driver, partial(act, number)))
    p95 = statistics.quantiles(times, n=20)[-1]
    report(what, f"median {statistics.median(times):.1f} ms, 95% {p95:.1f} ms", "95% under 16 ms", p95 < 16)


def enter(driver: Driver, level: Level, solvers: list[str] | None = None) -> Scene:
    driver.window.unwind()
    driver.window.push(routes.level_scene(driver.window, Playlist(Pack.of("", [level])), solvers))
    return driver.window.scene


def emptiness(driver: Driver) -> None:
    """What this machine takes for a frame with nothing in it."""
    driver.window.scene.paint = lambda: None  # type: ignore[method-assign]
    measure(driver, "an empty frame")


def playing(driver: Driver) -> None:
    maze = Level("maze", generate_maze(20, 30, mud=0.1, loops=0.1), fog=4)
    route = iter(game.solve(maze).moves or "")
    enter(driver, maze)
    measure(driver, "maze 30x20 in fog, walking", lambda number: driver.walk("" if number % 7 else next(route, "")))
    warehouse = generate_warehouse(20, 30, 30, 1)
    scene = enter(driver, warehouse, [])
    measure(driver, "warehouse 30x20, AI playing with its plan shown")
    scene = enter(driver, warehouse, ["moves"])
    measure(driver, "warehouse 30x20, while a solver runs")
    assert isinstance(scene, PlayScene) and scene.helper.is_thinking
    driver.keys("TAB")
    driver.frames(30)
    began, used = time.perf_counter(), time.process_time()
    for _ in range(180):
        frame(driver)
    share = (time.process_time() - used) / (time.perf_counter() - began)
    report("a still screen", f"{share:.1%} of a core", "under 10%", share < 0.1)


def picking(driver: Driver) -> None:
    levels = [level for pack in bundled_packs() for level in pack.levels if level.kind == "warehouse"]
    file = Path(os.environ["CHEESE_AND_CRATES_HOME"]) / "long.sok"
    file.write_text("\n".join(map(level_text, (levels * 40)[:2000])), encoding="utf-8")
    routes.open_files(driver.window, [str(file)])
    driver.until(lambda: isinstance(driver.window.scene, Picker))
    measure(
        driver,
        "picker, scrolling through 2,000 levels",
        lambda number: driver.send("on_mouse_scroll", 700, 300, 0, -0.2),
    )


def searching(driver: Driver, name: str, level: Level) -> None:
    shown = frame(driver, lambda: enter(driver, level, ["bfs"]))
    began, scene = time.perf_counter(), driver.window.scene
    assert isinstance(scene, SearchScene)
    while not scene.playback:
        frame(driver)
    report(
        f"{name}: on screen; its search ready",
        f"{shown:.0f} ms; {time.perf_counter() - began:.1f} s",
        "within 1 s",
        shown < 1000,
    )
    playback = scene.playback
    measure(driver, f"{name}: playing")
    driver.keys("SPACE")
    jumps = []
    for share in (1, 0, 0.9, 0.1, 0.5):
        playback.seek(share * playback.length)
        driver.window.dirty = True
        jumps.append(frame(driver))
    report(f"{name}: the slowest jump", f"{max(jumps):.0f} ms", "within 100 ms", max(jumps) < 100)
    driver.keys("F", "SPACE")
    measure(driver, f"{name}: playing, zoomed in")


def editing(driver: Driver) -> None:
    driver.window.unwind()
    driver.window.push(
        scene := EditorScene(driver.window, Draft.of(Level("maze", generate_maze(101, 101, "random", density=0.2))))
    )
    driver.until(lambda: scene.feedback.timeline)
    delays = []
    for row in range(10, 90, 4):
        points = driver.cell(row, 20), driver.cell(row, 60)
        began = time.perf_counter()
        frame(driver, partial(driver.drag, *points))
        while not scene.feedback.timeline:
            frame(driver)
        delays.append((time.perf_counter() - began) * 1000)
    report(
        "editor 101x101: route redrawn after a stroke",
        f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms",
        "within 100 ms",
        max(delays) < 100,
    )
    path = [driver.cell(5 + number // 80 * 20, 10 + number % 80) for number in range(300)]
    driver.send("on_mouse_press", *path[0], 1, 0)
    measure(driver, "editor 101x101: painting", lambda number: driver.send("on_mouse_drag", *path[number], 0, 0, 1, 0))


def changing_levels(driver: Driver) -> None:
    driver.window.push(routes.level_scene(driver.window, tour()))
    sizes = []
    for change in range(601):
        if change % 200 == 0:
            sizes.append(psutil.Process().memory_info().rss / 2**20)
        driver.keys("N")
        driver.frames(2)
    figures = ", ".join(f"{size:.0f}" for size in sizes)
    report(
        "memory after 0, 200, 400 and 600 changes of level",
        f"{figures} MB",
        "under 250 MB, no growth",
        sizes[-1] < min(250, sizes[1] + 5),
    )


if __name__ == "__main__":
    with fresh_game() as driver:
        changing_levels(driver)
        emptiness(driver)
        playing(driver)
        picking(driver)
        enter(driver, Level("maze", generate_maze(21, 31, loops=0.2)), ["dfs", "bfs", "astar", "greedy"])
        measure(driver, "race of four, 31x21")
        searching(driver, "perfect 1001x1001", Level("maze", generate_maze(1001, 1001)))
        searching(driver, "random 1001x1001", Level("maze", generate_maze(1001, 1001, "random", density=0.25)))
        editing(driver)
