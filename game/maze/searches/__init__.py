"""The searches that find the cheese. To add one, write its module and give it a line in `SEARCHES`."""

from game.core.errors import Message
from game.core.solver import Solver
from game.maze.searches.adapter import as_solver
from game.maze.searches.backtrack import backtrack
from game.maze.searches.best_first import astar, dijkstra, greedy
from game.maze.searches.breadth_first import bfs, bfs_forward, bidirectional
from game.maze.searches.depth_first import dfs
from game.maze.searches.own import OWN_SEARCH
from game.maze.searches.wall_follower import wall_follower
from game.own.names import is_own
from game.search.trace import Frontier

SEARCHES = {
    "backtrack": as_solver(
        backtrack,
        Frontier.STACK,
        Message(
            "Stacks every open neighbour and tries the newest. Finds a route if there is one, maybe not the shortest."
        ),
    ),
    "dfs": as_solver(
        dfs,
        Frontier.PATH,
        Message("Goes on until it is stuck, then steps back. Finds a route if there is one, maybe not the shortest."),
    ),
    "bfs": as_solver(
        bfs,
        Frontier.QUEUE,
        Message("Visits cells in rings around the start. Always finds a route of fewest steps."),
        measure="steps",
    ),
    "bfs-forward": as_solver(
        bfs_forward,
        Frontier.QUEUE,
        Message("Spreads only down and right. Misses any route that has to go up or left."),
        excuse=Message("bfs-forward looks only down and right, and no route goes only that way: try bfs"),
    ),
    "bidirectional": as_solver(
        bidirectional,
        Frontier.TWO_QUEUES,
        Message("Spreads from both ends until the rings meet. Always finds a route of fewest steps."),
        measure="steps",
    ),
    "dijkstra": as_solver(
        dijkstra,
        Frontier.HEAP,
        Message("Visits the cell that is cheapest to reach. Always finds a route of least cost, mud included."),
        measure="cost",
    ),
    "astar": as_solver(
        astar,
        Frontier.HEAP,
        Message(
            "Adds the distance left to the cost so far. Finds a route of least cost, with fewer visits than dijkstra."
        ),
        measure="cost",
    ),
    "greedy": as_solver(
        greedy,
        Frontier.HEAP,
        Message("Visits the cell nearest to the cheese. Finds a route if there is one, often soon, but not the best."),
    ),
    "wall-follower": as_solver(
        wall_follower,
        Frontier.PATH,
        Message("Keeps its right paw on the wall. Sure to work only in a maze without loops."),
        excuse=Message("the wall follower is going in circles: its wall does not lead to the exit, so try bfs"),
    ),
}


def search_named(name: str) -> Solver:
    return OWN_SEARCH if is_own(name) else SEARCHES[name]
