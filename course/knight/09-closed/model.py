LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

size = input().split()
rows = int(size[0])
columns = int(size[1])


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
        if landing not in visited:
            free.append(landing)
    return free


def rank(square):
    # In a tie, the farthest from the centre.
    row, column = square
    up = row - (rows - 1) / 2
    right = column - (columns - 1) / 2
    far = up * up + right * right
    return (len(ways_on(square)), -far)


def visit(square):
    tour.append(square)
    visited.add(square)
    if len(tour) == rows * columns:
        if start in leaps_from(square):
            return True
    # With no way home left, going on is no use.
    elif len(ways_on(start)) > 0:
        free = ways_on(square)
        for landing in sorted(free, key=rank):
            if visit(landing):
                return True
    tour.pop()
    visited.remove(square)
    return False


# The middle has the most ways home.
start = (rows // 2, columns // 2)
tour = []
visited = set()
visit(start)
for square in tour:
    print(name_of(square), end=" ")
