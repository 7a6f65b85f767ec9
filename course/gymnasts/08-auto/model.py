from collections import deque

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


def next_corridors(corridor):
    found = []
    for field in range(9):
        if can_move(corridor, field):
            found.append(moved(corridor, field))
    return found


def moves_to_aim():
    # Every move can be undone, so one search
    # from the aim serves every corridor.
    moves = {AIM: 0}
    queue = deque([AIM])
    while queue:
        corridor = queue.popleft()
        count = moves[corridor]
        for after in next_corridors(corridor):
            if after not in moves:
                moves[after] = count + 1
                queue.append(after)
    return moves


def best_field(corridor, moves):
    for field in range(9):
        if can_move(corridor, field):
            after = moved(corridor, field)
            if moves[after] < moves[corridor]:
                return field


class Game:
    def __init__(self):
        self.corridor = START
        self.count = 0

    def show(self):
        print(COUNT, self.count)
        print_board(self.corridor)

    def is_legal(self, source, target):
        if source < 0 or source > 8:
            return False
        if target != self.corridor.index("_"):
            return False
        return can_move(self.corridor, source)

    def move(self, source):
        after = moved(self.corridor, source)
        self.corridor = after
        self.count = self.count + 1


def ask(question):
    print(question)
    return input().strip()


print("Help the two teams to change sides.")
print("Type a to let me move, or -1 to stop.")
moves = moves_to_aim()
game = Game()
game.show()
while game.corridor != AIM:
    answer = ask(ASK_FROM)
    if answer == "-1":
        break
    if answer == "a":
        corridor = game.corridor
        source = best_field(corridor, moves)
        target = corridor.index("_")
        print("a" + str(source))
        print(ASK_TO)
        print("a" + str(target))
    else:
        source = int(answer)
        target = int(ask(ASK_TO))
        if target == -1:
            break
    if game.is_legal(source, target):
        game.move(source)
        game.show()
    else:
        print(ILLEGAL)
if game.corridor == AIM:
    print(WON)
