"""A game in progress: history, cursor, undo, hints and results."""
