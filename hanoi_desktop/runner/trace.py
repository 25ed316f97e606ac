"""The steps that a Python program took: each call, line, line of output and return."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple


class Signature(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    arguments: tuple[str, ...]
    is_generator: bool


class Trace(NamedTuple):
    """Calls are numbered in the order in which they begin. Call 0 is the program itself."""

    lines: Sequence[int]  # of each step
    printed: Sequence[int]  # the step of each line of output
    firsts: Sequence[int]  # the first step of each call
    lasts: Sequence[int]  # its return, or a number past all steps
    parents: Sequence[int]
    called: Sequence[int]  # the number of its signature
    called_from: Sequence[int]  # a line
    signatures: Sequence[tuple[Any, ...]]
    results: Mapping[int, str]  # by the step of a return
    variables: Mapping[int, tuple[str, ...]]  # by step, for the first few thousand
    is_cut: bool  # The program went on after the last step.

    @staticmethod
    def of(fields: Sequence[Any]) -> "Trace":
        """From what the tracer has sent."""
        arrays, *others = fields
        return Trace._make([*(array("i", data) for data in arrays), *others])

    def signature(self, call: int) -> Signature:
        return Signature(*self.signatures[self.called[call]])

    def call_at(self, step: int) -> int:
        """The innermost one."""
        call = bisect_right(self.firsts, step) - 1
        while call and self.lasts[call] < step:
            call = self.parents[call]
        return call

    def stack(self, call: int) -> list[int]:
        """The call and those that wait for it, outermost first."""
        calls = []
        while call:
            calls.append(call)
            call = self.parents[call]
        return [0, *reversed(calls)]

    def children(self, call: int, shortest: int = 1) -> Iterator[int]:
        """The calls that it makes. Those with fewer steps than `shortest` may be left out."""
        step = self.firsts[call]
        while (child := bisect_right(self.firsts, step)) < len(self.firsts):
            if self.firsts[child] > self.lasts[call]:
                return
            while self.parents[child] != call:
                child = self.parents[child]
            yield child
            step = max(self.lasts[child], self.firsts[child] + shortest - 1)
