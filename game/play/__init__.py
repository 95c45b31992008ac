"""What playing a level involves, with no Arcade: history, hints, the AI's play, stars and playlists."""
