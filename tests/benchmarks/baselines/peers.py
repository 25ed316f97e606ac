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
elif name == "pytutor":
    from pytutor import pg_logger

    pg_logger.MAX_EXECUTED_LINES = 10**9
    source, printing = sys.stdin.read().replace('input("How many? ")', str(disks)), sys.stdout
    started = perf_counter()
    steps = pg_logger.exec_script_str_local(
        source, [], False, False, lambda code, trace: trace, disable_security_checks=True
    )
    assert steps[-1]["event"] == "return" and len(steps) > 2**disks
    print(perf_counter() - started, file=printing)
else:
    from hanoi_python_solver import Hanoi

    game = Hanoi(disks)
    game.move(game.possibleMoves()[0])
    started = perf_counter()
    game.pathToSolution("B" * disks)
    print(perf_counter() - started)
