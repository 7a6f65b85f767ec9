import sys

move = input()
maze = sys.stdin.read().split()
for r in range(len(maze)):
    for c in range(len(maze[r])):
        if maze[r][c] == "+":
            row = r
            column = c
print(row, column)
