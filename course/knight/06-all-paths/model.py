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
    free = []
    for landing in leaps_from(square):
        if landing not in tour:
            free.append(landing)
    return free


def count_paths(square, n):
    if n == 0:
        return 1
    tour.append(square)
    total = 0
    for landing in ways_on(square):
        total += count_paths(landing, n - 1)
    # Other paths may use this square too.
    tour.pop()
    return total


start = square_of(input())
n = int(input())
tour = []
print(count_paths(start, n))
