"""Solvers as students write them, rightly and wrongly."""

from tests.samples import example

RIGHT = example("mine.py", "own-solver.md")
STACK = RIGHT.replace("popleft()", "pop()")
MARKS_LATE = """from collections import deque
def search(maze):
    visited, queue = set(), deque([[maze.start]])
    while queue:
        route = queue.popleft()
        maze.visit(route[-1])
        visited.add(route[-1])
        if route[-1] == maze.exit:
            return route
        queue.extend([*route, cell] for cell in maze.neighbours(route[-1]) if cell not in visited)
"""
NEVER_MARKS = """def search(maze):
    stack = [maze.start]
    while True:
        cell = stack.pop()
        maze.visit(cell)
        stack += maze.neighbours(cell)
"""
BFS_OF_STATES = """from collections import deque
def search(puzzle):
    plans, queue = {puzzle.start: ""}, deque([puzzle.start])
    while queue:
        state = queue.popleft()
        puzzle.visit(state)
        if puzzle.is_goal(state):
            return plans[state]
        for move, successor in puzzle.successors(state):
            if successor not in plans:
                plans[successor] = plans[state] + move
                queue.append(successor)
"""


def after_three_steps(line):
    """It goes down three cells from the start, and then runs this line, which is the seventh."""
    return f"""import os, time
def search(maze):
    cell = maze.start
    for _ in range(3):
        maze.visit(cell)
        cell = maze.neighbours(cell)[0]
    {line}
"""
