"""The program's entry, for the command, `python -m game` and the executable alike."""

import gc
import os
import sys


def main() -> None:
    # A windowed executable on Windows starts with no streams at all.
    is_mute = sys.stderr is None
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if getattr(sys, "frozen", False):
        import multiprocessing

        # In the executable a worker starts here too. It must leave before anything heavy is imported.
        multiprocessing.freeze_support()
        from game.own import guest

        if sys.argv[1:] == [guest.FLAG]:
            guest.serve()
            return
        from game.worker.lifeline import end_with_launcher

        end_with_launcher()
    # At Python's usual threshold, the imports and a long file's levels would be searched for garbage again and again.
    gc.set_threshold(20_000)
    from game.cli import cli

    # Started with no arguments and no terminal, it was most likely double-clicked.
    cli(prog_name="cheese-and-crates", obj=is_mute or not (sys.argv[1:] or sys.stderr.isatty()))


if __name__ == "__main__":
    main()
