walk = input()
steps = ""
for sign in walk:
    if sign.isdigit():
        # The letter is there once already.
        steps = steps + last * (int(sign) - 1)
    else:
        steps = steps + sign
        last = sign

x = 0
y = 0
points = [(0, 0)]
for letter in steps:
    if letter == "R":
        x = x + 1
    elif letter == "L":
        x = x - 1
    elif letter == "U":
        y = y + 1
    else:
        y = y - 1
    points.append((x, y))
end = f"({x},{y})"

# A first arrival skips every loop since then.
shorter = ""
i = points.index((x, y))
while i != 0:
    shorter = steps[i - 1] + shorter
    i = points.index(points[i - 1])

print("Pepe will arrive at the point:", end)
if shorter == "":
    print("The shorter walk is for Pepe",
          "not to set out at all.")
elif shorter == steps:
    print("There is no shorter walk.")
else:
    print(f"The shorter walk is: {shorter}.")
