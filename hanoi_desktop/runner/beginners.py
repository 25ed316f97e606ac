"""Slips that beginners often make, and whose effects hide their cause."""

import ast
import re
from contextlib import suppress
from itertools import dropwhile

from hanoi_desktop.base.translation import tr
from hanoi_desktop.runner.faults import Fault

_TEXT_AS_NUMBER = re.compile(r"^TypeError: .*(?:'str' and 'int'|'str' object cannot be interp)")
_NOT_GLOBAL = re.compile(r"^UnboundLocalError: .*?'(\w+)'")
_SCANF_WITHOUT_ADDRESS = re.compile(r'scanf\s*\(\s*"\s*%d\s*"\s*,\s*\w+\s*\)')


def likely_cause(fault: Fault, source: str) -> str:
    """As a question, since it is not proven."""
    if _TEXT_AS_NUMBER.search(fault.complaint) and "input(" in source:
        return tr("input() gives text, not a number. Is int() missing around it?")
    if name := _NOT_GLOBAL.search(fault.complaint):
        return tr("Is 'global {name}' missing at the top of the function?", name=name[1])
    if fault.cause == "error" and _SCANF_WITHOUT_ADDRESS.search(source):
        return tr("Is an & missing before the variable in scanf?")
    return ""


def early_return(source: str) -> tuple[int, int] | None:
    """The line of a `return` that stands in the way of a recursive call, and that call's."""
    with suppress(SyntaxError, ValueError, RecursionError):
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        return next(filter(None, map(_early_return_in, functions)), None)
    return None


def _early_return_in(function: ast.FunctionDef) -> tuple[int, int] | None:
    blocks = (
        getattr(node, part, None) for node in ast.walk(function) for part in ("body", "orelse")
    )
    for block in (block for block in blocks if isinstance(block, list)):
        rest = [*dropwhile(lambda statement: not isinstance(statement, ast.Return), block)]
        for node in (node for statement in rest[1:] for node in ast.walk(statement)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == function.name:
                return rest[0].lineno, node.lineno
    return None
