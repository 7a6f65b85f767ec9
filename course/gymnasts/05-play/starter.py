START = "HHHH_SSSS"
AIM = "SSSS_HHHH"
COUNT = "Lépésszám:"
ASK_FROM = "Melyik mezővel lépsz? (0-8)"
ASK_TO = "Melyik mezőre lépsz? (0-8)"
ILLEGAL = "Érvénytelen lépés!"
WON = "Gratulálok, vége a játéknak!"


def print_board(corridor):
    row = "|"
    for sign in corridor:
        if sign == "_":
            row = row + " |"
        else:
            row = row + sign + "|"
    print("-" * 18)
    print(row)
    print("-" * 18)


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


corridor = START
print(corridor)
