import sys

side, move = input().split()
maze = sys.stdin.read().split()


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
    row, column = ahead(place, move)
    if (row, column) in boxes:
        return False
    return maze[row][column] != "x"


boxes = []
for r in range(len(maze)):
    for c in range(len(maze[r])):
        if maze[r][c] == "+":
            robot = (r, c)
        if maze[r][c] == "k":
            boxes.append((r, c))

box = ahead(robot, side.upper())
# The held box is in nobody's way.
boxes.remove(box)
while (can_go(robot, move, boxes)
       and can_go(box, move, boxes)):
    robot = ahead(robot, move)
    box = ahead(box, move)
print(robot[0], robot[1])
