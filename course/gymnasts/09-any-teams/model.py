def moved(corridor, field):
    fields = list(corridor)
    gap = fields.index("_")
    fields[gap] = fields[field]
    fields[field] = "_"
    return "".join(fields)


def sign_at(corridor, field):
    if field < 0 or field >= len(corridor):
        return ""
    return corridor[field]


def play(corridor, field):
    gap = corridor.index("_")
    print(f"{field}-{gap}")
    return moved(corridor, field)


def take_turn(corridor, team, way):
    while True:
        gap = corridor.index("_")
        near = gap - way
        far = gap - 2 * way
        if sign_at(corridor, near) == team:
            # A second step would block the way.
            return play(corridor, near)
        if sign_at(corridor, far) != team:
            return corridor
        corridor = play(corridor, far)


sizes = input().split()
h = int(sizes[0])
s = int(sizes[1])
corridor = "H" * h + "_" + "S" * s
aim = "S" * s + "_" + "H" * h
while corridor != aim:
    corridor = take_turn(corridor, "H", 1)
    corridor = take_turn(corridor, "S", -1)
