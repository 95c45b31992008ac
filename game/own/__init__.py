"""Run a user's own solver: a Python function, or a program in any language.

Whatever its form, it reports its steps to a `Journal` and gives an answer, which its kind's `Harness` checks. A file
or a program runs in a child process that `solver.py` watches, so the limits hold and the steps survive however it ends.
That guards against mistakes. It is no sandbox: the child has all the rights of the user.
"""
