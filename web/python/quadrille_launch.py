"""Brings the page's Python to where `python3 main.py` would be, just before the program's first line."""

import importlib
import os
import site
import sys
from collections import Counter, deque
from types import CellType, FrameType, FunctionType, TracebackType

# As on a desktop, a program's own files cannot take the place of these.
STARTING_MODULES = frozenset(sys.modules) | frozenset(sys.builtin_module_names)
# Any other module is compiled anew by each run that imports it.
COMMON_MODULES = """
    __future__ ast bisect collections colorsys contextlib copy csv dataclasses datetime decimal enum fractions
    functools heapq importlib.machinery importlib.util itertools json linecache math operator pathlib pickle
    pprint queue random re runpy statistics string textwrap threading time tokenize traceback types typing
    unicodedata warnings encodings.utf_8_sig
"""
SHOWN_FRAMES = 1000
# For worker/freeing.js. The last stands for every class that is written in Python.
CHAINED_TYPES = (tuple, list, dict, set, deque, FunctionType, CellType, FrameType, TracebackType, Counter)


def warm_up() -> None:
    """Runs once, before the snapshot."""
    # functools then uses its cache in Python. Recursion through the one in C overflows a browser's stack.
    delattr(importlib.import_module("_functools"), "_lru_cache_wrapper")
    sys.excepthook = _print_error
    for name in COMMON_MODULES.split():
        importlib.import_module(name)


def prepare(stand_ins: str, main: str, *arguments: str) -> None:
    sys.modules["random"].seed()
    sys.argv = [main, *arguments]
    own_folder = os.path.dirname(main)
    _forget_hidden_modules(stand_ins, own_folder)
    sys.path.insert(0, stand_ins)
    site.execsitecustomize()
    sys.path.insert(0, own_folder)


def _print_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Python shows only the last frames too, but takes seconds to pass over a million."""
    frames = []
    while trace:
        frames.append(trace)
        trace = trace.tb_next
    first = frames[-SHOWN_FRAMES:][0] if frames else None
    sys.__excepthook__(kind, error.with_traceback(first), first)


def _forget_hidden_modules(*folders: str) -> None:
    """A file such as `queue.py` hides the library's module, though that is already imported."""
    names = {name[:-3] for folder in folders for name in os.listdir(folder) if name.endswith(".py")}
    for name in names - STARTING_MODULES:
        sys.modules.pop(name, None)
