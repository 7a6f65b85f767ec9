"""Tells Quadrille that a program wants a window, and what it draws there.

Each event is a line on standard error, which src/render/drawing.rs reads. The libraries that open
windows can all be imported, installed or not, and the program ends when it first uses one.
"""

from __future__ import annotations

import os
import sys
import time
from importlib.machinery import ModuleSpec
from types import ModuleType, TracebackType

MARK = "quadrille-window:"
# src/judge/programs/stand_ins.rs must know a part of each name.
LIBRARIES = {
    *("tkinter", "customtkinter", "easygui", "guizero", "PySimpleGUI", "FreeSimpleGUI", "dearpygui"),
    *("pygame", "pgzrun", "pyglet", "arcade", "matplotlib"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "kivy"),
}
# Standard error has a limit, which a drawing must not reach.
_room = 400_000
_is_open = False


def tell(event: str) -> None:
    global _room, _is_open
    _is_open = True
    _room -= len(event) + len(MARK) + 2
    if _room > 0 and sys.__stderr__:
        sys.__stderr__.write(f"\n{MARK}{event}\n")


def end_program() -> None:
    """No handler of the program's may catch this, and go on without its window."""
    tell('"Opened"')
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream:
            stream.flush()
    os._exit(0)


class _Name(type):
    """Any name in such a library. It is a class, so that the program can derive its own from it."""

    def __getattr__(cls, name: str) -> _Name:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Name(name, (), {})

    def __call__(cls, *arguments: object, **options: object) -> None:
        if cls.__name__ not in ("init", "use"):
            end_program()


class _Library(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            # What `import *` gives is not known, so the program's first unknown name stands for it.
            sys.excepthook = _end_at_unknown_name
            return []
        return getattr(_Name("", (), {}), name)


def _end_at_unknown_name(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if kind is NameError:
        end_program()
    sys.__excepthook__(kind, error, trace)


class _Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] in LIBRARIES:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Library(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install() -> None:
    sys.meta_path.insert(0, _Importer())
    sleep = time.sleep
    # Once there is a drawing, a pause only slows it down for the eye.
    time.sleep = lambda seconds: None if _is_open else sleep(seconds)
