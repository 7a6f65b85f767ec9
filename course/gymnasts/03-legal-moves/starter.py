corridor = input()
gap = corridor.index("_")
print(gap - 1)
