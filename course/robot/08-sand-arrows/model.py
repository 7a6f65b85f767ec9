import sys
from collections import deque

input()
maze = sys.stdin.read().split()
against = {
    "U": "v", "D": "^", "L": ">", "R": "<"
}


def find(signs):
    places = set()
    for r in range(len(maze)):
        for c in range(len(maze[r])):
            if maze[r][c] in signs:
                places.add((r, c))
    return places


def sign(place):
    row, column = place
    return maze[row][column]


def ahead(place, move):
    row, column = place
    if move == "U":
        return (row - 1, column)
    if move == "D":
        return (row + 1, column)
    if move == "L":
        return (row, column - 1)
    return (row, column + 1)


def can_go(place, move, boxes):
    there = ahead(place, move)
    if there in boxes:
        return False
    if sign(place) == against[move]:
        return False
    if sign(there) == against[move]:
        return False
    return sign(there) != "x"


def slide(position, move):
    robot, side, boxes = position
    while can_go(robot, move, boxes):
        if side != "":
            box = ahead(robot, side)
            if not can_go(box, move, boxes):
                break
        robot = ahead(robot, move)
        # Only after a step, so it can leave.
        if sign(robot) == "~":
            break
        if side != "":
            if sign(ahead(robot, side)) == "~":
                break
    return (robot, side, boxes)


def results(position):
    robot, side, boxes = position
    found = {}
    for move in "UDLR":
        found[move] = slide(position, move)
        box = ahead(robot, move)
        if side == "" and box in boxes:
            grab = (robot, move, boxes - {box})
            found[move.lower()] = grab
    if side != "":
        box = ahead(robot, side)
        found["."] = (robot, "", boxes | {box})
    return found


pads = find("o*@")
robot = find("+@").pop()
# A held box is not among a position's boxes.
start = (robot, "", frozenset(find("k*")))
ways = {start: ""}
queue = deque([start])
while queue:
    position = queue.popleft()
    robot, side, boxes = position
    if side == "" and pads <= boxes:
        print(ways[position])
        break
    found = results(position)
    for move in found:
        after = found[move]
        if after not in ways:
            ways[after] = ways[position] + move
            queue.append(after)
