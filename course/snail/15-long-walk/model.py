walk = input()
pieces = []
for sign in walk:
    if sign.isdigit():
        # The letter is there once already.
        pieces.append(last * (int(sign) - 1))
    else:
        pieces.append(sign)
        last = sign
steps = "".join(pieces)

across = {"R": 1, "L": -1, "U": 0, "D": 0}
up = {"R": 0, "L": 0, "U": 1, "D": -1}

x = 0
y = 0
came_by = {(0, 0): ""}
for letter in steps:
    x = x + across[letter]
    y = y + up[letter]
    point = (x, y)
    if point not in came_by:
        came_by[point] = letter
end = f"({x},{y})"

# A first arrival skips every loop since then.
shorter = []
point = (x, y)
while point != (0, 0):
    letter = came_by[point]
    shorter.append(letter)
    x = x - across[letter]
    y = y - up[letter]
    point = (x, y)
shorter.reverse()
shorter = "".join(shorter)

print("Pepe will arrive at the point:", end)
if shorter == "":
    print("The shorter walk is for Pepe",
          "not to set out at all.")
elif shorter == steps:
    print("There is no shorter walk.")
else:
    print(f"The shorter walk is: {shorter}.")
