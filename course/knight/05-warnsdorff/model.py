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


def ways_on(square):
    free = []
    for landing in leaps_from(square):
        if landing not in tour:
            free.append(landing)
    return free


square = square_of(input())
tour = [square]
print(name_of(square))
while len(ways_on(square)) > 0:
    choices = []
    for landing in ways_on(square):
        ways = len(ways_on(landing))
        choices.append((ways, landing))
    # In a tie, min goes on to compare
    # the rows, and then the columns.
    ways, square = min(choices)
    tour.append(square)
    print(name_of(square))
