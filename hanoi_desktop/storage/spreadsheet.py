"""CSV that a spreadsheet opens rightly, and in which no text becomes a formula."""

import csv
import io
from collections.abc import Iterable

from hanoi_desktop.base.errors import printable

_BEGINS_A_FORMULA = tuple("=+-@＝＋－＠")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    csv.writer(text := io.StringIO()).writerows([*map(_cell, row)] for row in rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Excel takes UTF-8 for the local code page unless it has a byte order mark."""
    text = csv_text(rows)
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value.replace("\t", " "))
    return f"'{text}" if text.lstrip().startswith(_BEGINS_A_FORMULA) else text
