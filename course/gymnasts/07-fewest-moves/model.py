from collections import deque

AIM = "SSSS_HHHH"


def can_move(corridor, field):
    gap = corridor.index("_")
    distance = abs(field - gap)
    if distance == 2:
        middle = (field + gap) // 2
        jumper = corridor[field]
        return corridor[middle] != jumper
    return distance == 1


def moved(corridor, field):
    fields = list(corridor)
    gap = fields.index("_")
    fields[gap] = fields[field]
    fields[field] = "_"
    return "".join(fields)


def next_corridors(corridor):
    found = []
    for field in range(9):
        if can_move(corridor, field):
            found.append(moved(corridor, field))
    return found


def fewest_moves(start):
    moves = {start: 0}
    queue = deque([start])
    while queue:
        corridor = queue.popleft()
        count = moves[corridor]
        if corridor == AIM:
            return count
        for after in next_corridors(corridor):
            # The first way here is a shortest.
            if after not in moves:
                moves[after] = count + 1
                queue.append(after)


start = input()
print(fewest_moves(start))
