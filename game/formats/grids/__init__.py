"""Levels that are drawn as a grid, in any alphabet. They are read in three steps.

1. Find the grids: `finding` grows `runs` of lines by their `likeness`, and `lists` finds those in programs.
   Then `margins` shares out the text around them.
2. Cut each into cells: `cutting`, `thin_walls` or `picture`, which give a `Sheet`.
3. Give each symbol a meaning: `legend` and `alphabets`, and `ends` for a start or an exit that is not drawn.

Where that fails, `guessing` offers a reading. It is never used unless the user accepts it.
"""
