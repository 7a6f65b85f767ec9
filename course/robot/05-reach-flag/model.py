import sys
from collections import deque

maze = sys.stdin.read().split()


def slide(place, move):
    row, column = place
    dr = 0
    dc = 0
    if move == "U":
        dr = -1
    elif move == "D":
        dr = 1
    elif move == "L":
        dc = -1
    else:
        dc = 1
    while maze[row+dr][column+dc] not in "xk":
        row = row + dr
        column = column + dc
    return (row, column)


for r in range(len(maze)):
    for c in range(len(maze[r])):
        if maze[r][c] == "+":
            robot = (r, c)

ways = {robot: ""}
queue = deque([robot])
while queue:
    # The oldest place has the shortest way.
    place = queue.popleft()
    row, column = place
    if maze[row][column] == "!":
        print(ways[place])
        break
    for move in "UDLR":
        stop = slide(place, move)
        if stop not in ways:
            ways[stop] = ways[place] + move
            queue.append(stop)
