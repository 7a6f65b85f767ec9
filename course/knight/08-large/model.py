LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

size = input().split()
rows = int(size[0])
columns = int(size[1])


def name_of(square):
    row, column = square
    letters = chr(ord("a") + column % 26)
    if column >= 26:
        letters = "a" + letters
    return letters + str(row + 1)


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
        return True
    landings = ways_on(square)
    for landing in sorted(landings, key=rank):
        if visit(landing):
            return True
    tour.pop()
    visited.remove(square)
    return False


tour = []
visited = set()
visit((0, 0))
for square in tour:
    print(name_of(square), end=" ")
