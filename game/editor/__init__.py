"""What the editor does, with no Arcade: drafts, strokes, the solver's verdict, and keeping work safe."""
