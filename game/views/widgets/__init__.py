"""The interface around the board: bars, buttons, text, lists and dialogs.

A scene describes its widgets afresh for each frame, so they cannot fall out of step with the game.
`docs/architecture.md` says why they are not `arcade.gui`'s.
"""
