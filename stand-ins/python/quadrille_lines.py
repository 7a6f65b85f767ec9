"""Records each line that the code in the game's editor runs, and each change of a variable."""

from __future__ import annotations

import itertools
import pickle
import sys
import time
from collections import deque
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType
from typing import Any, Callable

import quadrille_record as record

# The recording ends at the first of these. src/judge/steps/trial.rs allows the run more of each.
MOST_CHARACTERS = 8 << 20
MOST_SECONDS = 10
# A table of 30 by 30 numbers fits.
LONGEST_VALUE = 6000
# Of a larger collection only the beginning is shown, and only a change of its length is seen.
MOST_ITEMS = 1000

PLAIN = {int, float, bool, str, type(None), range}
HIDDEN = {type, ModuleType, FunctionType, BuiltinFunctionType}
COLLECTIONS = (list, tuple, set, frozenset, dict, deque)


def describe(value: Any) -> str:
    try:
        if isinstance(value, COLLECTIONS) and len(value) > MOST_ITEMS:
            first = itertools.islice(value.items() if isinstance(value, dict) else value, 20)
            return f"{type(value).__name__} of {len(value)}: {list(first)}..."
        own_repr: object = type(value).__repr__
        if own_repr is object.__repr__ and hasattr(value, "__dict__"):
            fields = (f"{name}={field!r}" for name, field in vars(value).items() if name[0] != "_")
            return f"{type(value).__name__}({', '.join(fields)})"
        return repr(value)
    except Exception:
        return f"<{type(value).__name__}>"


def fingerprint(value: object) -> object:
    """It differs whenever the value has changed, and takes far less time than describing that."""
    if isinstance(value, COLLECTIONS) and len(value) > MOST_ITEMS:
        return id(value), len(value)
    try:
        return pickle.dumps(value)
    except Exception:
        return id(value)


class Scope:
    """The variables of one call, or the global ones, as they were last recorded."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.known: dict[str, object] = {}

    def record_changes(self, variables: dict[str, Any]) -> int:
        """Returns how many characters that took."""
        known = self.known
        characters = 0
        present = 0
        for name, value in variables.items():
            kind = type(value)
            if kind in HIDDEN or name[:2] == "__":
                continue
            present += 1
            mark = value if kind in PLAIN else fingerprint(value)
            before = known.get(name, known)
            if before is mark or (kind not in PLAIN and before == mark):
                continue
            known[name] = mark
            text = describe(value)[:LONGEST_VALUE].replace("\x1e", "")
            record.pending.append(f"\x1e{self.kind}{name} {text}")
            characters += len(name) + len(text) + 3
        if present < len(known):
            for name in [name for name in known if type(variables.get(name, sys)) in HIDDEN]:
                del known[name]
                record.pending.append(f"\x1e{self.kind}{name} ")
        return characters


class Tracer:
    def __init__(self, module: dict[str, Any]) -> None:
        self.module = module
        self.globals = Scope("g")
        self.calls: list[tuple[FrameType, Scope]] = []
        # Where the latest error was raised or passed through.
        self.failed: tuple[FrameType, int] | None = None
        self.moments = 0
        self.characters = 0
        self.deadline = time.monotonic() + MOST_SECONDS

    def record_variables(self) -> None:
        self.characters += self.globals.record_changes(self.module)
        if len(self.calls) > 1:
            frame, scope = self.calls[-1]
            self.characters += scope.record_changes(frame.f_locals)

    def begin_moment(self, line: int) -> None:
        self.moments += 1
        is_full = self.moments > record.MOST_MOMENTS or self.characters > MOST_CHARACTERS
        if is_full or time.monotonic() > self.deadline:
            record.end("x")
        record.pending.append(f"\x1el{line}")
        if len(record.pending) > 2000:
            record.flush()

    def on_call(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        name = frame.f_code.co_name
        # A comprehension or a lambda is a part of its line.
        if frame.f_code.co_filename != record.FILE or (name[0] == "<" and self.calls):
            return None
        self.record_variables()
        if self.calls:
            record.pending.append("\x1ec" + name)
            self.begin_moment(frame.f_lineno)
        self.calls.append((frame, Scope("v")))
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        self.record_variables()
        if event == "line":
            self.begin_moment(frame.f_lineno)
        elif event == "exception":
            self.failed = frame, frame.f_lasti
        elif event == "return":
            self.calls.pop()
            record.pending.append("\x1er")
            # The caller goes on with its line, unless an error is on its way out.
            if self.calls and self.failed != (frame, frame.f_lasti):
                self.begin_moment(self.calls[-1][0].f_lineno)
        return self.on_event


def start(module: dict[str, Any]) -> None:
    sys.settrace(Tracer(module).on_call)
