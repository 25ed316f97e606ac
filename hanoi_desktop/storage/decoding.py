from hanoi_desktop.base.errors import HanoiError
from hanoi_desktop.base.translation import tr

_SAMPLE = 1 << 18
# Among all encodings, a short file is often mistaken for an exotic one.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "cp1252", "cp1251", "cp866"]


def encoding_of(data: bytes) -> str:
    if data.isascii():  # Most lists are, and loading chardet would double the time for one.
        return "utf-8"
    import chardet

    # It would take colour codes, and the stray NULs of C programs, for a binary file.
    opening = data[:_SAMPLE].translate(bytes.maketrans(b"\0\x1b", b"  "))
    encoding = chardet.detect(opening, include_encodings=_ENCODINGS)["encoding"]
    if not encoding:
        raise HanoiError(tr("This is not a text file."))
    return encoding


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")
