"""Rules, positions, moves and plans."""
