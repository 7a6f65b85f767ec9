walk = input()
steps = ""
for sign in walk:
    if sign.isdigit():
        steps = steps + last * (int(sign) - 1)
    else:
        steps = steps + sign
        last = sign

x = 0
y = 0
for letter in steps:
    if letter == "R":
        x = x + 1
    elif letter == "L":
        x = x - 1
    elif letter == "U":
        y = y + 1
    else:
        y = y - 1
end = f"({x},{y})"
print("Pepe will arrive at the point:", end)
