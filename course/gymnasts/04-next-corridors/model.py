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


start = input()
for after in next_corridors(start):
    print(after)
