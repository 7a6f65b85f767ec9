"""Runs the code in the game's editor, and writes a log of what it does to standard output.

src/course/recording.rs reads the log, and says what its records mean. Every run compiles this file
anew, so it is short, and imports nothing that Python has not loaded already.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
import time

FILE = "program.py"
MOST_MOMENTS = 100_000
# So many records are written at once, in case the program is then stopped. Later ones go in batches.
EAGER_RECORDS = 4000

pending: list[str] = []
count = 0
# While each line is recorded, printing makes no moment of its own.
is_traced = False
may_wait = False
given = sys.stdin.buffer


def flush() -> None:
    data = "".join(pending).encode(errors="replace")
    pending.clear()
    while data:
        data = data[os.write(1, data) :]


def end(record: str) -> None:
    pending.append("\x1e" + record)
    flush()
    os._exit(0)


def begin_moment() -> None:
    if not is_traced and count < MOST_MOMENTS:
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        pending.append(f"\x1el{frame.f_lineno}")


def tell(kind: str, text: str) -> None:
    global count
    count += 1
    if text.strip():
        begin_moment()
    pending.append("\x1e" + kind + text.replace("\x1e", ""))
    if count < EAGER_RECORDS or len(pending) > 500:
        flush()


class Stream(io.RawIOBase):
    """One of the three standard streams. `room` is how many bytes may still be written."""

    def __init__(self, kind: str, room: int) -> None:
        self.kind = kind
        self.room = room

    def readable(self) -> bool:
        return self.kind == "i"

    def writable(self) -> bool:
        return self.kind != "i"

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.room -= len(data)
        if self.room < 0:
            end("f")
        tell(self.kind, bytes(data).decode(errors="replace"))
        return len(data)

    def readinto(self, buffer: bytearray) -> int:  # type: ignore[override]
        line = given.readline(len(buffer))
        if line:
            tell("i", line.decode(errors="replace"))
        elif may_wait:
            begin_moment()
            end("w")
        buffer[: len(line)] = line
        return len(line)


def ask(prompt: object = "") -> str:
    tell("p", str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def run(code: str) -> None:
    """The arguments are `prints` or `lines`, `wait` or `end`, a seed and the output limit in bytes."""
    global may_wait, is_traced
    detail, at_end, seed, room = sys.argv[1:]
    may_wait, is_traced = at_end == "wait", detail == "lines"
    with open(FILE, "w", encoding="utf-8") as file:
        file.write(code)
    # A run is made again for each typed line, and must go the same way.
    if "random" in code:
        __import__("random").seed(seed)
    kept = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
    reader = io.BufferedReader(Stream("i", 0))  # type: ignore[type-var]
    streams = {"stdin": io.TextIOWrapper(reader, "utf-8")}
    for name, kind in ("stdout", "o"), ("stderr", "e"):
        raw = Stream(kind, int(room))
        streams[name] = io.TextIOWrapper(raw, "utf-8", newline="\n", write_through=True)  # type: ignore[arg-type]
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, sys.argv, builtins.input = FILE, [FILE], ask
    time.sleep = lambda seconds: None
    leave = os._exit

    def leave_flushed(status: int) -> None:
        flush()
        leave(status)

    vars(os)["_exit"] = leave_flushed
    try:
        program = compile(code, FILE, "exec", dont_inherit=True)
        if is_traced:
            __import__("quadrille_lines").start(vars(main))
        exec(program, vars(main))
    except Exception as error:
        sys.settrace(None)
        sys.stderr = kept[2]
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.stderr.flush()
        leave_flushed(1)
    finally:
        sys.settrace(None)
        flush()
