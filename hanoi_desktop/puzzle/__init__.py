"""Rules, positions, moves and plans."""

from hanoi_desktop.puzzle import variants as variants  # So that `Rules.named` knows them.
