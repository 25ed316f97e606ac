"""Reading and judging move lists that other programs printed. docs/checker.md defines the terms.

`readers` find blocks of moves, `choose` picks the answer among them, `judge` plays it, and
`astray` and `diagnosis` explain a failure. `check` is the way in.
"""
