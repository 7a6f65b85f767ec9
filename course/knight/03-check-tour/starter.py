LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

size = input().split()
rows = int(size[0])
columns = int(size[1])


def square_of(name):
    row = int(name[1:]) - 1
    column = ord(name[0]) - ord("a")
    return (row, column)


def name_of(square):
    row, column = square
    letter = chr(ord("a") + column)
    return letter + str(row + 1)


def leaps_from(square):
    row, column = square
    landings = []
    for up, right in LEAPS:
        r = row + up
        c = column + right
        if 0 <= r < rows and 0 <= c < columns:
            landings.append((r, c))
    return landings


names = input().split()
print(names[0])
