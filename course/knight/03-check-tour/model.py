LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

size = input().split()
rows = int(size[0])
columns = int(size[1])


def square_of(name):
    row = int(name[1:]) - 1
    column = ord(name[0]) - ord("a")
    return (row, column)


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
tour = [square_of(names[0])]
for name in names[1:]:
    square = square_of(name)
    is_leap = square in leaps_from(tour[-1])
    if not is_leap or square in tour:
        print(name)
        break
    tour.append(square)
