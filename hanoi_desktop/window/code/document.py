"""A text being edited: its autosaved draft, and the user's file if it has one."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.progress import Progress
from hanoi_desktop.base.translation import tr
from hanoi_desktop.storage.decoding import decode, encoding_of
from hanoi_desktop.storage.drafts import Draft, Drafts
from hanoi_desktop.storage.safe_io import read_file, replacing
from hanoi_desktop.window.workers.jobs import Jobs, Queue

LONGEST_EDITED = 250_000
_AUTOSAVE_MS = 250
# An editor may save in several steps.
_SETTLING_MS = 80
_EARLIER_LISTED = 20


def read_text(path: Path) -> str:
    return with_plain_breaks(decode(read_file(path)))


def with_plain_breaks(text: str) -> str:
    """Qt's editor would begin a line at each of these, and its numbers would slip."""
    for other in ("\r\n", "\r", "\u2029"):
        text = text.replace(other, "\n") if other[0] in text else text
    return text


def _encoded_like(old: bytes, text: str) -> bytes:
    """The file's own line ends and encoding, which its other editor and its compiler expect."""
    with suppress(HanoiError, UnicodeEncodeError):
        text = text.replace("\n", "\r\n") if "\r\n" in decode(old) else text
        return text.encode(encoding_of(old))
    return text.encode()


class Document(QObject):
    """Nothing typed is lost: a draft that is replaced before it is saved stays in the folder."""

    replaced = Signal(bool)  # by another text than the editor's; whether of the same file
    changed = Signal()
    reloaded = Signal()  # since another program has saved the file
    would_overwrite = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, drafts: Drafts, first_text: str = "") -> None:
        super().__init__(parent)
        self._jobs, self._drafts = jobs, drafts
        self.theirs: str | None = None  # the file's text, if that and ours have both changed
        self.has_just_set_aside = False  # an unsaved text, for one that is not edited yet
        self._watcher = QFileSystemWatcher(self)
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._autosave.timeout.connect(self._store_soon)
        self._settle.timeout.connect(self._look_at_file)
        self._watcher.fileChanged.connect(self._settle_soon)
        self._watcher.directoryChanged.connect(self._settle_soon)
        found = ((path, draft) for path in drafts.latest_first() if (draft := drafts.load(path)))
        # The draft that this one carries on, until this one is stored. It may be another window's.
        self._inherited = next(found, None)
        self.draft = self._inherited[1] if self._inherited else Draft(first_text, first_text)
        self._stored: Draft | None = self.draft
        self._own_path = drafts.new_path()
        if self.path:
            self._look_at_file()

    @property
    def text(self) -> str:
        return self.draft.text

    @property
    def path(self) -> Path | None:
        return Path(self.draft.path) if self.draft.path else None

    def edit(self, text: str) -> None:
        if text != self.text:
            self.has_just_set_aside = False
            self._set(Draft(text, self.draft.original, self.draft.path))

    def begin(self, text: str, path: Path | None = None, *, is_only_copy: bool = False) -> None:
        self._begin(Draft(text, "" if is_only_copy else text, str(path.absolute()) if path else ""))

    def set_aside(self) -> bool:
        """Keep the text as it is now, whatever replaces it. False if that cannot be done."""
        if self.draft.is_edited:
            if not self.store_now():
                self._jobs.failed.emit(tr("Your text could not be autosaved. Save it first."))
                return False
            self._inherited, self._own_path = None, self._drafts.new_path()
        return True

    def earlier(self) -> dict[Path, Draft]:
        paths = self._drafts.latest_first()[:_EARLIER_LISTED]
        drafts = {path: self._drafts.load(path) for path in paths if path != self._own_path}
        return {
            path: one for path, one in drafts.items() if one and one.is_edited and one != self.draft
        }

    def resume(self, path: Path, draft: Draft) -> None:
        self._begin(draft, path)
        self._look_at_file()

    def take_theirs(self) -> None:
        if self.theirs is not None:
            self.begin(self.theirs, self.path)

    def keep_mine(self) -> None:
        """The file stays as it is until it is saved."""
        if (theirs := self.theirs) is not None:
            self.theirs = None
            self._set(Draft(self.text, theirs, self.draft.path))

    def save(self, chosen: Path | None = None) -> None:
        """To the chosen file, or else to its own unless something else has changed that."""
        draft, path = self.draft, chosen or Path(self.draft.path)

        def write(_: Progress) -> bool:
            if not chosen and path.exists() and read_text(path) not in (draft.original, draft.text):
                return False
            data = _encoded_like(read_file(path) if path.is_file() else b"", draft.text)
            with replacing(path) as file:
                file.write(data)
            return True

        def finish(written: bool) -> None:
            if (self.draft.original, self.draft.path) != (draft.original, draft.path):
                return  # Another text is on show by now.
            if written:
                self.theirs = None
                self._set(Draft(self.text, draft.text, str(path.absolute())))
                self._watch()
            else:
                self.would_overwrite.emit()

        self._jobs.start(Queue.FILES, tr("Saving"), write, finish, cancellable=False)

    def store_now(self) -> bool:
        self._autosave.stop()
        self._jobs.wait(Queue.FILES)
        try:
            self._store(self.draft)
        except HanoiError:
            return not self.draft.is_edited
        return True

    def shut_down(self) -> None:
        self._watcher.blockSignals(True)
        self._settle.stop()
        self.store_now()

    def _begin(self, draft: Draft, stored_at: Path | None = None) -> None:
        if not self.set_aside():
            return
        if stored_at:
            self._jobs.wait(Queue.FILES)
            self._inherited = stored_at, draft
        self.has_just_set_aside = self.draft.is_edited
        self.theirs, self._stored, self.draft = None, None, draft
        self._watch()
        self._autosave.start()
        self.replaced.emit(False)
        self.changed.emit()

    def _set(self, draft: Draft) -> None:
        self.draft = draft
        if not self._autosave.isActive():
            self._autosave.start()
        self.changed.emit()

    def _store_soon(self) -> None:
        draft = self.draft

        def store(_: Progress) -> None:
            with suppress(HanoiError):  # It is tried again, and said, before anything is lost.
                self._store(draft)

        self._jobs.start(Queue.FILES, "", store, lambda _: None, cancellable=False)

    def _store(self, draft: Draft) -> None:
        stored_at = self._inherited[0] if self._inherited else self._own_path
        has_vanished = draft.is_edited and not stored_at.exists()
        if draft != self._stored or has_vanished:
            is_huge_file = draft.path and len(draft.text) > LONGEST_EDITED
            kept = Draft(path=draft.path) if is_huge_file else draft
            self._drafts.save(kept, self._own_path)
            if self._inherited:
                self._drafts.remove(*self._inherited)
            self._stored, self._inherited = draft, None

    def _watch(self) -> None:
        """The folder too, as an editor may remove the file before it writes a new one."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if path := self.path:
            for place in filter(Path.exists, (path, path.parent)):
                self._watcher.addPath(str(place))

    def _settle_soon(self) -> None:
        self._settle.start()

    def _look_at_file(self) -> None:
        path = self.path
        self._watch()

        def read(_: Progress) -> str | None:
            with suppress(HanoiError):
                return read_text(path) if path else None
            return None

        def compare(text: str | None) -> None:
            if text is None or path != self.path:
                return
            if text == self.draft.original:
                self.theirs = None
            elif text == self.text:
                self.theirs = None
                self._set(Draft(text, text, self.draft.path))
            elif self.draft.is_edited:
                self.theirs = text
            else:
                self._set(Draft(text, text, self.draft.path))
                self.replaced.emit(True)
                self.reloaded.emit()
            self.changed.emit()

        self._jobs.start(Queue.FILES, "", read, compare)
