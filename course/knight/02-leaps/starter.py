size = input().split()
rows = int(size[0])
columns = int(size[1])
name = input()

row = int(name[1:]) - 1
column = ord(name[0]) - ord("a")

row = row + 2
column = column + 1

letter = chr(ord("a") + column)
print(letter + str(row + 1))
