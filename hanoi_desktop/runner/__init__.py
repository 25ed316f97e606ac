"""Running a user's program and judging what it prints. docs/code.md states the limits.

`build` compiles and runs it, `process` holds it to the limits, and `child` traces it if it is
Python. `examine` is the way in.
"""
