import sys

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

print(robot[0], robot[1])
