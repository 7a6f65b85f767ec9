"""Stands in for msvcrt. A key is soon there, and takes nothing from the input."""

import itertools

# Each key that ends a loop comes in turn: Enter, Esc, no and quit.
_keys = itertools.cycle("\r\x1bnNq")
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
