"""Lets multiprocessing work inside the sandbox.

Its locks and shared values would lie in /dev/shm, among the user's own. Here they lie in the run's folder.
"""

from __future__ import annotations

import contextlib
import fcntl
import importlib
import os
import select
import sys
import termios
import threading
import time
from typing import Any

RECURSIVE = 0


def _path(name: str) -> str:
    return os.environ.get("TMPDIR", ".") + name


class SemLock:
    """A semaphore as a named pipe, which holds as many bytes as its value."""

    SEM_VALUE_MAX = 32767
    name: str | None

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        os.mkfifo(_path(name))
        self._open(kind, maxvalue, name)
        os.write(self.handle, bytes(min(value, self.SEM_VALUE_MAX)))
        if unlink:
            os.unlink(_path(name))
            self.name = None

    def _open(self, kind: int, maxvalue: int, name: str) -> None:
        self.handle = os.open(_path(name), os.O_RDWR | os.O_NONBLOCK)
        self.kind = kind
        self.maxvalue = maxvalue
        self.name = name
        self._held = 0
        self._holder = 0

    @classmethod
    def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str) -> SemLock:
        lock = cls.__new__(cls)
        lock._open(kind, maxvalue, name)
        return lock

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        deadline = None if timeout is None else time.monotonic() + timeout
        while not (self.kind == RECURSIVE and self._is_mine()):
            with contextlib.suppress(BlockingIOError):
                os.read(self.handle, 1)
                break
            left = None if deadline is None else deadline - time.monotonic()
            if not block or (left is not None and left <= 0):
                return False
            select.select([self.handle], [], [], left)
        self._held += 1
        self._holder = threading.get_ident()
        return True

    def release(self) -> None:
        if self._get_value() >= self.maxvalue:
            raise ValueError("semaphore or lock released too many times")
        self._held -= 1
        if self.kind != RECURSIVE or self._held == 0:
            os.write(self.handle, bytes(1))

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()

    def _count(self) -> int:
        return self._held

    def _is_mine(self) -> bool:
        return self._held > 0 and self._holder == threading.get_ident()

    def _get_value(self) -> int:
        return int.from_bytes(fcntl.ioctl(self.handle, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _after_fork(self) -> None:
        self._held = 0


def install() -> None:
    native: Any = importlib.import_module("_multiprocessing")
    native.SemLock = SemLock
    native.sem_unlink = lambda name: os.unlink(_path(name))

    import multiprocessing.heap
    import multiprocessing.popen_fork

    library: Any = multiprocessing
    library.heap.Arena._dir_candidates = []
    # Python 3.14 would start workers through a socket, which older kernels' sandbox refuses.
    library.context._default_context._default_context = multiprocessing.get_context("fork")
    send_signal = library.popen_fork.Popen._send_signal

    def send_or_give_up(worker: Any, signal: int) -> None:
        """They refuse signals too. The worker is then ended with the run."""
        try:
            send_signal(worker, signal)
        except PermissionError:
            worker.returncode = -signal

    library.popen_fork.Popen._send_signal = send_or_give_up
