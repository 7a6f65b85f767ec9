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


sizes = input().split()
h = int(sizes[0])
s = int(sizes[1])
corridor = "H" * h + "_" + "S" * s
print(f"{h - 1}-{h}")
