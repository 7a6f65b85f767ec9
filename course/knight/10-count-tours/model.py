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


def ways_on(square):
    return leaps[square] - visited


def is_hopeless(landings):
    # Only the last square may be a dead end.
    if len(visited) < rows * columns - 1:
        for landing in landings:
            if not ways_on(landing):
                return True
    return False


def count_tours(square):
    if len(visited) == rows * columns - 1:
        return 1
    visited.add(square)
    total = 0
    landings = ways_on(square)
    if not is_hopeless(landings):
        for landing in landings:
            total += count_tours(landing)
    visited.remove(square)
    return total


# Finding the leaps only once saves time.
leaps = {}
for row in range(rows):
    for column in range(columns):
        square = (row, column)
        leaps[square] = set(leaps_from(square))

visited = set()
print(count_tours(square_of(input())))
