import re

# Control codes, marks that reverse the writing, and the stand-ins for undecodable bytes.
_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


class HanoiError(Exception):
    """Something the user can mend. The message names the cause and is shown as it is."""

    def __str__(self) -> str:
        return printable(super().__str__())


def printable(text: str) -> str:
    """One line in which a user's text cannot steer a terminal."""
    return re.sub(_UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text)
