from bisect import bisect_right

from hanoi_desktop.checker.text import numbered_lines

_STRIDE = 1 << 16


class Pages:
    """Quick access to the lines of a text that is too long for a widget."""

    def __init__(self, text: str) -> None:
        self._text, self._starts, self._numbers = text, [0], [1]
        while end := text.find("\n", self._starts[-1] + _STRIDE) + 1:
            self._numbers.append(self._numbers[-1] + text.count("\n", self._starts[-1], end))
            self._starts.append(end)
        self.count = self._numbers[-1] + text.count("\n", self._starts[-1], -1)

    def lines(self, first: int, last: int) -> list[str]:
        """Counted from 1, the very long ones shortened."""
        start, end = bisect_right(self._numbers, first) - 1, bisect_right(self._numbers, last)
        part = self._text[self._starts[start] : self._starts[end] if self._starts[end:] else None]
        skipped = self._numbers[start] - 1
        return [line for _, line in numbered_lines(part, first - skipped, last - skipped)]
