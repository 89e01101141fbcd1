"""Feeds a Python `class Solution` the cases of a judge's input."""

import ast
import contextlib
import io
import re
import sys
from collections.abc import Iterator

# LeetCode imports these before a solution. `builtins` comes last, to undo the `pow` of `math`.
SUPPLIED = "bisect collections copy functools heapq itertools math string typing builtins"
DEEPEST_RECURSION = 100_000


def cases_of(format_id: str, text: str) -> Iterator[dict]:
    """What a call may use, for each case."""
    numbers = [int(word) for word in re.findall(r"-?\d+", text)]
    if format_id == "gfg":
        for at in range(1, len(numbers), 5):
            n, x, y, to_x, to_y = numbers[at : at + 5]
            yield {"knightPos": [x, y], "targetPos": [to_x, to_y], "n": n}
    else:
        for x, y in zip(numbers[::2], numbers[1::2]):
            yield {"x": x, "y": y}


def load(source: str, file_name: str, names: dict) -> None:
    """Runs each statement on its own, so that a driver in the file can fail without harm."""
    for module in SUPPLIED.split():
        exec(f"from {module} import *", names)
    # `bisect` and `copy` are also the names of functions, and mean the modules.
    for module in ["sys", *SUPPLIED.split()]:
        exec(f"import {module}", names)
    for statement in ast.parse(source, file_name).body:
        try:
            exec(compile(ast.Module([statement], []), file_name, "exec"), names)
        except (Exception, SystemExit) as error:
            if isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)):
                raise
            print(f"Line {statement.lineno} was left out, since it raised {error!r}")


def feed(source: str, file_name: str, format_id: str, call: str) -> None:
    """Prints what the call gives for each case of standard input. The code's own printing goes to stderr."""
    text, answers = sys.stdin.read(), sys.stdout
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    sys.setrecursionlimit(DEEPEST_RECURSION)
    names = {"__name__": "solution"}
    with contextlib.redirect_stdout(sys.stderr):
        load(source, file_name, names)
        compiled = compile(call, "the call", "eval")
        for variables in cases_of(format_id, text):
            print(eval(compiled, names, variables), file=answers, flush=True)


if __name__ == "__main__":
    path, *format_and_call = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        feed(file.read(), path, *format_and_call)
