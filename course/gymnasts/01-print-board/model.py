corridor = input()
row = "|"
for sign in corridor:
    if sign == "_":
        row = row + " |"
    else:
        row = row + sign + "|"
print("-" * 18)
print(row)
print("-" * 18)
