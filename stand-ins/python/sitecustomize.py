"""Python runs this before a program that names turtle, a window library or multiprocessing."""

import importlib.util
import sys

import quadrille_window

quadrille_window.install()

if sys.platform == "linux" and importlib.util.find_spec("quadrille_locks"):
    import quadrille_locks

    quadrille_locks.install()
