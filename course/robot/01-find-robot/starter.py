import sys

maze = sys.stdin.read().split()
row = 0
column = 0
print(row, column)
