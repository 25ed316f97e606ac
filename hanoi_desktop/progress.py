from collections.abc import Callable

Progress = Callable[[float], None]
"""Long work calls this often with the fraction done. To cancel the work, it raises."""


def unwatched(fraction: float) -> None:
    """The progress of work that nobody watches."""
