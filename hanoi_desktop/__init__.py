"""Play, solve, study and export the Tower of Hanoi."""

__version__ = "1.0.0"
