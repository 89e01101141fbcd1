"""Runs a student's Python again and again in one interpreter, each time as if it were a new process."""

import atexit
import os
import signal
import sys
import threading
import traceback
import types

from driver import feed

FILE_NAME = "<your code>"
INPUT = "/tmp/input"
TOOL = sys.monitoring.DEBUGGER_ID
STREAMS = {1: os.dup(1), 2: os.dup(2)}

os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
# Programs start a thread to get a deeper stack. There are no threads here, so it runs in place.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
os._exit = sys.exit


def halt(code: types.CodeType, *_) -> None:
    if code.co_filename == FILE_NAME:
        raise KeyboardInterrupt


def on_interrupt(*_) -> None:
    """A bare `except:` would catch one exception, so every further step of the program raises one."""
    sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE | sys.monitoring.events.JUMP)


sys.monitoring.use_tool_id(TOOL, "halt")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, halt)
sys.monitoring.register_callback(TOOL, sys.monitoring.events.JUMP, halt)


def syntax_error(source: str) -> tuple[str, int] | None:
    try:
        compile(source, FILE_NAME, "exec")
    except SyntaxError as error:
        return error.msg, error.lineno or 1
    return None


def run(source: str, format_id: str, call: str, text: str) -> tuple[str, str, int] | None:
    """The name, the message and the line of the exception that ended the run, if one did."""
    sys.monitoring.set_events(TOOL, 0)
    signal.signal(signal.SIGINT, on_interrupt)
    streams = open_streams(text)
    sys.setrecursionlimit(1000)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE_NAME
    try:
        if call:
            feed(source, FILE_NAME, format_id, call)
        else:
            exec(compile(source, FILE_NAME, "exec"), vars(main))
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
            return type(error).__name__, str(error), lines[-1] if lines else 0
    finally:
        atexit._run_exitfuncs()
        if not sys.stdout.closed:
            sys.stdout.flush()
        # A file that the program left open is written out when its name goes.
        vars(main).clear()
        for stream in streams:
            try:
                stream.close()
            except OSError:
                pass  # The program closed it under another name.
    return None


def open_streams(text: str) -> list:
    """Opens all three anew, since the last run may have closed or replaced them."""
    for number, kept in STREAMS.items():
        os.dup2(kept, number)
    with open(INPUT, "w") as file:
        file.write(text)
    if (opened := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    return [sys.stdin, sys.stdout, sys.stderr]
