import sys

side, move = input().split()
maze = sys.stdin.read().split()
for r in range(len(maze)):
    for c in range(len(maze[r])):
        if maze[r][c] == "+":
            row = r
            column = c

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

while maze[row + dr][column + dc] not in "xk":
    row = row + dr
    column = column + dc
print(row, column)
