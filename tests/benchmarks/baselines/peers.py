"""Runs in the peers' own environment. Usage: peers.py NAME DISKS"""

import sys
from time import perf_counter

name, disks = sys.argv[1], int(sys.argv[2])
if name == "hanoi-viz":
    from hanoi.solver import hanoi

    sys.stdout.writelines(f"Move {d} from {s} to {t}\n" for d, s, t in hanoi(disks))
elif name == "k-peg-hanoi":
    from k_peg_hanoi import hanoi

    sys.stdout.writelines(f"Move from {s} to {t}\n" for s, t in hanoi(disks, [0, 1, 2]))
else:
    from hanoi_python_solver import Hanoi

    game = Hanoi(disks)
    game.move(game.possibleMoves()[0])
    started = perf_counter()
    game.pathToSolution("B" * disks)
    print(perf_counter() - started)
