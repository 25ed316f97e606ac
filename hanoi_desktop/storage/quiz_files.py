"""A test's two CSV files. Each event reaches the system at once, so a kill loses nothing."""

import codecs
import os
import re
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from time import strftime
from typing import BinaryIO

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr
from hanoi_desktop.game.quiz import EventRow, PuzzleRow
from hanoi_desktop.storage.safe_io import make_folder
from hanoi_desktop.storage.spreadsheet import csv_text

_HEADINGS = {"source": "from", "target": "to"}
_LONGEST_NAME_PART = 30


class QuizFiles:
    def __init__(self, folder: Path, set_name: str, name: str) -> None:
        make_folder(folder)
        parts = (re.sub(r"\W+", "-", text)[:_LONGEST_NAME_PART] for text in (set_name, name))
        stem = "-".join(
            [*filter(None, (part.strip("-") for part in parts)), strftime("%Y%m%d-%H%M%S")]
        )
        self._folder, self._row_start, self._puzzle = folder, 0, 0
        try:
            self._events, self._summary = self._create(stem)
            for file, row in ((self._events, EventRow), (self._summary, PuzzleRow)):
                file.write(b"" if name.isascii() else codecs.BOM_UTF8)  # for Excel
                _write_row(file, [_HEADINGS.get(field, field) for field in row._fields])
        except OSError as error:
            raise self._failure(error) from None

    @property
    def paths(self) -> list[Path]:
        return [Path(file.name) for file in (self._events, self._summary)]

    def write(self, event: EventRow, puzzle: PuzzleRow) -> None:
        """The row of the puzzle under way is written over with each event."""
        try:
            _write_row(self._events, event)
            if puzzle.puzzle != self._puzzle:
                self._puzzle, self._row_start = puzzle.puzzle, self._summary.tell()
            self._summary.seek(self._row_start)
            _write_row(self._summary, puzzle)
            self._summary.truncate()
            if event.event == puzzle.ended:  # Between puzzles, nobody waits for the disk.
                for file in (self._events, self._summary):
                    os.fsync(file.fileno())
        except OSError as error:
            raise self._failure(error) from None

    def close(self) -> None:
        self._events.close()
        self._summary.close()

    def _create(self, stem: str) -> tuple[BinaryIO, BinaryIO]:
        for number in count(1):
            start = stem if number == 1 else f"{stem}-{number}"
            paths = [self._folder / f"{start}-{kind}.csv" for kind in ("events", "puzzles")]
            if not any(map(Path.exists, paths)):
                break
        with ExitStack() as stack:
            events, summary = (stack.enter_context(path.open("xb", buffering=0)) for path in paths)
            stack.pop_all()
        return events, summary

    def _failure(self, error: OSError) -> HanoiError:
        return HanoiError(tr("Cannot write {path}: {why}.", path=self._folder, why=error.strerror))


def _write_row(file: BinaryIO, row: tuple[object, ...] | list[str]) -> None:
    data = csv_text([row]).encode()
    while data:
        data = data[file.write(data) :]
