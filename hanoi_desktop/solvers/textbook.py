"""The methods in their plainest form, to be read. The window shows this source.

They visit every move, so the program itself uses the other modules, which give the same moves at
once. All but the first stand inside a function that hands them their helpers.
"""

from collections.abc import Callable
from math import inf
from typing import Any

from hanoi_desktop.puzzle.arcs import Arc
from hanoi_desktop.solvers.stack_method import ACTIONS

Helper = Callable[..., Any]


def hanoi(n: int, src: str, dst: str, via: str) -> None:
    if n == 0:
        return
    hanoi(n - 1, src, via, dst)
    move(n, src, dst)
    hanoi(n - 1, via, dst, src)


def move(disk: int, src: str, dst: str) -> None:
    print(f"Move {disk} from {src} to {dst}")


def under_any_rule(allowed: Helper) -> Helper:
    def hanoi(n: int, src: str, dst: str, via: str) -> None:
        if n == 0:
            return
        if allowed(src, dst):
            hanoi(n - 1, src, via, dst)
            move(n, src, dst)
            hanoi(n - 1, via, dst, src)
        else:
            hanoi(n - 1, src, dst, via)
            move(n, src, via)
            hanoi(n - 1, dst, src, via)
            move(n, via, dst)
            hanoi(n - 1, src, dst, via)

    return hanoi


def from_any_position(last_astray: Helper, pegs_of: Helper, direct_is_best: Helper) -> Helper:
    """`now` and `goal` are each a peg for a tower, or a peg for each disk."""

    def solve(n: int, now: str, goal: str) -> None:
        k = last_astray(n, now, goal)
        if k == 0:
            return
        src, dst, via = pegs_of(k, now, goal)
        if direct_is_best(k, now, goal):
            solve(k - 1, now, via)
            move(k, src, dst)
            solve(k - 1, via, goal)
        else:
            solve(k - 1, now, dst)
            move(k, src, via)
            solve(k - 1, dst, src)
            move(k, via, dst)
            solve(k - 1, src, goal)

    return solve


def on_more_pegs(three_pegs: Helper, best_split: Helper) -> Helper:
    def stewart(n: int, src: str, dst: str, pegs: set[str]) -> None:
        if n <= 1 or len(pegs) == 3:
            three_pegs(n, src, dst, pegs)
            return
        k, via = best_split(n, src, dst, pegs)
        stewart(k, src, via, pegs)
        stewart(n - k, src, dst, pegs - {via})
        stewart(k, via, dst, pegs)

    return stewart


def with_three_stacks(stack: list[list[int]], goal: list[list[int]]) -> Helper:
    def top(peg: int) -> float:
        return stack[peg][-1] if stack[peg] else inf

    def shift(src: int, dst: int) -> None:
        stack[dst].append(stack[src].pop())

    def stack_method(last: Arc | None) -> None:
        while stack != goal:
            for src, dst in ACTIONS:
                if not stack[src]:
                    continue
                if (dst, src) == last:
                    continue
                if top(src) > top(dst):
                    continue
                chosen = (src, dst)
            src, dst = last = chosen
            shift(src, dst)

    return stack_method
