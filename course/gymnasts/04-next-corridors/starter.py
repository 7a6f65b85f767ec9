corridor = input()
gap = corridor.index("_")
for field in range(9):
    distance = abs(field - gap)
    if distance == 1:
        print(field)
    if distance == 2:
        middle = (field + gap) // 2
        if corridor[middle] != corridor[field]:
            print(field)
