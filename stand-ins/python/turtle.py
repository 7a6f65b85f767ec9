"""Stands in for Python's turtle. It opens no window, and tells Quadrille what is drawn."""

from __future__ import annotations

import colorsys
import copy
import itertools
import json
import math
import sys
from typing import Any, Callable

import quadrille_window

_COLOURS = {
    **{"black": 0x000000, "white": 0xFFFFFF, "gray": 0x808080, "grey": 0x808080, "silver": 0xC0C0C0},
    **{"red": 0xFF0000, "green": 0x008000, "blue": 0x0000FF, "yellow": 0xFFFF00, "orange": 0xFFA500},
    **{"purple": 0x800080, "violet": 0xEE82EE, "magenta": 0xFF00FF, "pink": 0xFFC0CB, "brown": 0xA52A2A},
    **{"cyan": 0x00FFFF, "lime": 0x00FF00, "gold": 0xFFD700, "navy": 0x000080, "beige": 0xF5F5DC},
}
# A program that only refreshes its window this often, or is woken by its timer, waits for the user.
_PATIENCE = 10_000


def _rgb(colour: Any) -> int:
    if not isinstance(colour, str):
        scale = 255 if max(colour) <= 1 else 1
        red, green, blue = (min(255, max(0, int(part * scale))) for part in colour)
        return red << 16 | green << 8 | blue
    name = colour.lower()
    if name.startswith("#"):
        return int(name[1:7] if len(name) > 4 else "".join(2 * digit for digit in name[1:]), 16)
    # A name such as "light sky blue" is shown as a shade of its plain colour.
    plain = next((value for word, value in _COLOURS.items() if word in name), _COLOURS["gray"])
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in plain.to_bytes(3, "big")))
    if "light" in name or "pale" in name:
        return _rgb(colorsys.hls_to_rgb(hue, 0.8, saturation))
    return _rgb(colorsys.hls_to_rgb(hue, light * 0.6, saturation)) if "dark" in name else plain


def _tell(event: str, content: object) -> None:
    quadrille_window.tell(json.dumps({event: content}))


def _ignore(*arguments: object, **options: object) -> None:
    """For what changes only how the window or the turtle itself looks, or needs a user."""


class _Ignoring:
    """The same for an object, such as the Tk window behind the screen."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def __getattr__(self, name: str) -> _Ignoring:
        return self

    def __call__(self, *arguments: object, **options: object) -> _Ignoring:
        return self


Shape = _Ignoring


class Terminator(Exception):
    pass


class TurtleGraphicsError(Exception):
    pass


class Vec2D(tuple):  # type: ignore[type-arg]
    def __new__(cls, x: float, y: float) -> Vec2D:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(self[0], self[1])

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> Vec2D:
        # Rounding keeps right angles exact, for programs that compare positions.
        cos, sin = round(math.cos(math.radians(angle)), 15), round(math.sin(math.radians(angle)), 15)
        return Vec2D(self[0] * cos - self[1] * sin, self[0] * sin + self[1] * cos)


def _point(x: Any, y: float | None) -> Vec2D:
    if y is not None:
        return Vec2D(x + 0, y + 0)
    return x.position() if isinstance(x, Turtle) else Vec2D(*x)


class _Screen:
    def __init__(self) -> None:
        self._turtles: list[Turtle] = []
        self._timers: list[Callable[[], object]] = []
        self._idle_updates = 0
        self._is_logo = False
        self.cv = self._root = _Ignoring()
        quadrille_window.tell('"Opened"')

    def bgcolor(self, *colour: Any) -> None:
        if colour:
            _tell("Background", _rgb(colour[0] if len(colour) == 1 else colour))

    def mode(self, mode: str | None = None) -> str:
        if mode:
            self._is_logo = mode == "logo"
            self.reset()
        return "logo" if self._is_logo else "standard"

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle.reset()

    def turtles(self) -> list[Turtle]:
        return self._turtles

    def window_width(self) -> int:
        return 800

    def window_height(self) -> int:
        return 600

    def screensize(self, *size: object, **options: object) -> tuple[int, int]:
        return 400, 300

    def textinput(self, title: str, prompt: str) -> str:
        """What the dialog would ask for comes from the input. After that it needs a user."""
        line = sys.stdin.readline()
        if not line:
            quadrille_window.end_program()
        return line.rstrip("\n")

    def numinput(self, title: str, prompt: str, *limits: object, **options: object) -> float:
        return float(self.textinput(title, prompt))

    def getcanvas(self) -> _Ignoring:
        return self.cv

    def getshapes(self) -> list[str]:
        return ["arrow", "blank", "circle", "classic", "square", "triangle", "turtle"]

    def update(self) -> None:
        self._idle_updates += 1
        if self._idle_updates > _PATIENCE:
            quadrille_window.end_program()

    def ontimer(self, fun: Callable[[], object], t: int = 0) -> None:
        self._timers.append(fun)

    def mainloop(self) -> None:
        for timer in itertools.islice(self._timers, _PATIENCE):
            timer()
        self._timers.clear()

    done = exitonclick = mainloop
    clear = clearscreen = resetscreen = reset
    setup = title = tracer = delay = colormode = bgpic = setworldcoordinates = bye = _ignore
    listen = onkey = onkeypress = onkeyrelease = onclick = onscreenclick = register_shape = addshape = _ignore


TurtleScreen = _Screen

_screens: list[_Screen] = []


def Screen() -> _Screen:
    if not _screens:
        _screens.append(_Screen())
    return _screens[0]


class Turtle:
    """Its own attributes have a prefix, since pupils' classes derive from it and add theirs."""

    def __init__(self, *arguments: object, **options: object) -> None:
        self.screen = Screen()
        self._q_number = len(self.screen._turtles)
        self._q_full_circle = 360.0
        self._q_is_visible = True
        self.screen._turtles.append(self)
        self._q_begin()

    def _q_begin(self) -> None:
        self._q_at = Vec2D(0.0, 0.0)
        # In degrees from the east, against the clock.
        self._q_angle = 90.0 if self.screen._is_logo else 0.0
        self._q_is_down = True
        self._q_width: float = 1
        self._q_pen: Any = "black"
        self._q_fill: Any = "black"
        self._q_outline: list[Vec2D] | None = None

    def _q_draw(self, kind: object, colour: Any, size: float, points: list[Vec2D]) -> None:
        self.screen._idle_updates = 0
        if colour != "":
            rounded = [[round(x, 2), round(y, 2)] for x, y in points]
            mark = {"turtle": self._q_number, "kind": kind, "colour": _rgb(colour), "size": size}
            _tell("Drawn", {**mark, "points": rounded})

    def goto(self, x: Any, y: float | None = None) -> None:
        target = _point(x, y)
        if self._q_is_down:
            self._q_draw("Line", self._q_pen, self._q_width, [self._q_at, target])
        if self._q_outline is not None:
            self._q_outline.append(target)
        self._q_at = target

    def teleport(self, x: float | None = None, y: float | None = None, **options: object) -> None:
        self._q_at = Vec2D(self._q_at[0] if x is None else x, self._q_at[1] if y is None else y)

    def forward(self, distance: float) -> None:
        Turtle.goto(self, self._q_at + Vec2D(distance, 0).rotate(self._q_angle))

    def back(self, distance: float) -> None:
        Turtle.forward(self, -distance)

    def setx(self, x: float) -> None:
        Turtle.goto(self, x, self._q_at[1])

    def sety(self, y: float) -> None:
        Turtle.goto(self, self._q_at[0], y)

    def home(self) -> None:
        Turtle.goto(self, 0, 0)
        Turtle.setheading(self, 0)

    def left(self, angle: float) -> None:
        self._q_angle = (self._q_angle + angle * 360 / self._q_full_circle) % 360

    def right(self, angle: float) -> None:
        Turtle.left(self, -angle)

    def _q_heading_of(self, angle: float) -> float:
        return round((90 - angle if self.screen._is_logo else angle) % 360 * self._q_full_circle / 360, 10)

    def heading(self) -> float:
        return self._q_heading_of(self._q_angle)

    def setheading(self, to_angle: float) -> None:
        angle = to_angle * 360 / self._q_full_circle
        self._q_angle = (90 - angle if self.screen._is_logo else angle) % 360

    def towards(self, x: Any, y: float | None = None) -> float:
        across, up = _point(x, y) - self._q_at
        return self._q_heading_of(math.degrees(math.atan2(up, across)))

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(_point(x, y) - self._q_at)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._q_full_circle = fullcircle

    def radians(self) -> None:
        self._q_full_circle = math.tau

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        turn = 360 if extent is None else extent * 360 / self._q_full_circle
        turn = -turn if radius < 0 else turn
        centre = self._q_at + Vec2D(0, radius).rotate(self._q_angle)
        spoke, steps = self._q_at - centre, steps or 1 + int(abs(turn) / 24)
        for step in range(1, steps + 1):
            Turtle.goto(self, centre + spoke.rotate(turn * step / steps))
        self._q_angle = (self._q_angle + turn) % 360

    def position(self) -> Vec2D:
        return self._q_at

    def xcor(self) -> Any:
        return self._q_at[0]

    def ycor(self) -> Any:
        return self._q_at[1]

    def penup(self) -> None:
        self._q_is_down = False

    def pendown(self) -> None:
        self._q_is_down = True

    def isdown(self) -> bool:
        return self._q_is_down

    def pensize(self, width: float | None = None) -> float:
        self._q_width = self._q_width if width is None else width
        return self._q_width

    def pencolor(self, *colour: Any) -> Any:
        if colour:
            self._q_pen = colour[0] if len(colour) == 1 else colour
        return self._q_pen

    def fillcolor(self, *colour: Any) -> Any:
        if colour:
            self._q_fill = colour[0] if len(colour) == 1 else colour
        return self._q_fill

    def color(self, *colours: Any) -> tuple[Any, Any]:
        pen, fill = (colours[:1], colours[1:]) if len(colours) == 2 else (colours, colours)
        return Turtle.pencolor(self, *pen), Turtle.fillcolor(self, *fill)

    def begin_fill(self) -> None:
        self._q_outline = [self._q_at]

    def end_fill(self) -> None:
        if self._q_outline:
            self._q_draw("Area", self._q_fill, 0, self._q_outline)
            if self._q_is_down:
                self._q_draw("Line", self._q_pen, self._q_width, self._q_outline)
        self._q_outline = None

    def filling(self) -> bool:
        return self._q_outline is not None

    def dot(self, size: Any = None, *colour: Any) -> None:
        if isinstance(size, (str, tuple)):
            size, colour = None, (size,)
        paint = (colour[0] if len(colour) == 1 else colour) or self._q_pen
        self._q_draw("Dot", paint, size or max(self._q_width + 4, 2 * self._q_width), [self._q_at])

    def stamp(self) -> int:
        self._q_draw("Dot", self._q_fill, 12, [self._q_at])
        return 0

    def write(self, arg: object, *arguments: object, **options: object) -> None:
        self._q_draw({"Text": str(arg)[:80]}, self._q_pen, 0, [self._q_at])

    def clear(self) -> None:
        _tell("Cleared", self._q_number)

    def reset(self) -> None:
        Turtle.clear(self)
        self._q_begin()

    def clone(self) -> Turtle:
        twin = copy.copy(self)
        twin._q_number, twin._q_outline = len(self.screen._turtles), None
        self.screen._turtles.append(twin)
        return twin

    def hideturtle(self) -> None:
        self._q_is_visible = False

    def showturtle(self) -> None:
        self._q_is_visible = True

    def isvisible(self) -> bool:
        return self._q_is_visible

    def getscreen(self) -> _Screen:
        return self.screen

    def getturtle(self) -> Turtle:
        return self

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pos = position
    pu = up = penup
    pd = down = pendown
    width = pensize
    ht = hideturtle
    st = showturtle
    getpen = getturtle
    speed = shape = shapesize = turtlesize = resizemode = shearfactor = shapetransform = pen = _ignore
    tilt = tiltangle = settiltangle = clearstamp = clearstamps = undo = setundobuffer = _ignore
    onclick = onrelease = ondrag = begin_poly = end_poly = get_poly = _ignore
    get_shapepoly = undobufferentries = _ignore


Pen = RawTurtle = RawPen = Turtle

_default: list[Turtle] = []


def _default_turtle() -> Turtle:
    if not _default:
        _default.append(Turtle())
    return _default[0]


def _function(owner: Callable[[], object], name: str) -> Callable[..., Any]:
    return lambda *arguments, **options: getattr(owner(), name)(*arguments, **options)


# Every method is a function of the module too. Where both have one, it is the turtle's.
_functions = {name: _function(Screen, name) for name in dir(_Screen) if not name.startswith("_")}
_functions.update(
    {name: _function(_default_turtle, name) for name in dir(Turtle) if not name.startswith("_")}
)
globals().update(_functions)

__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "Terminator", "Turtle", "TurtleGraphicsError", "Vec2D"]
__all__ += ["Shape", "TurtleScreen", *_functions]
