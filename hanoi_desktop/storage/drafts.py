"""The texts in the Code workspace, kept between sittings. Each is a JSON file of its own."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.storage.safe_io import make_folder, read_file, replacing


class Draft(msgspec.Struct, frozen=True):
    text: str = ""
    original: str = ""  # as it was opened, pasted or last saved
    path: str = ""  # the user's own file

    @property
    def is_edited(self) -> bool:
        return self.text != self.original


class Drafts:
    """Those of one kind, such as programs. Only one window ever writes to a file."""

    def __init__(self, folder: Path, kind: str) -> None:
        self._folder, self._kind = folder, kind

    def new_path(self) -> Path:
        return self._folder / f"{self._kind}-{os.urandom(6).hex()}.json"

    def latest_first(self) -> list[Path]:
        times = {}
        for path in self._folder.glob(f"{self._kind}-*.json"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime_ns
        return sorted(times, key=times.__getitem__, reverse=True)

    def load(self, path: Path) -> Draft | None:
        """A damaged file is left where it is."""
        with suppress(HanoiError, msgspec.DecodeError, UnicodeDecodeError):
            return msgspec.json.decode(read_file(path), type=Draft)
        return None

    def save(self, draft: Draft, path: Path) -> None:
        make_folder(self._folder)
        with replacing(path) as file:
            file.write(msgspec.json.encode(draft))

    def remove(self, path: Path, draft: Draft) -> None:
        """Unless another window has put something else there."""
        if self.load(path) == draft:
            with suppress(OSError):
                path.unlink()
