"""Stands in for msvcrt. A key is soon there, and takes nothing from the input."""

import itertools

# Enter and Esc take turns, so that a loop that waits for either ends.
_keys = itertools.cycle("\r\x1b")
_looks = itertools.count(1)


def getwch() -> str:
    return next(_keys)


def getch() -> bytes:
    return getwch().encode()


def kbhit() -> bool:
    """True only after very many looks, so a wait ends but a search that a key would break off goes on."""
    return next(_looks) % 1_000_000 == 0


getche = getch
getwche = getwch
