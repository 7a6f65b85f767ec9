import turtle

walk = input()
steps = ""
for sign in walk:
    if sign.isdigit():
        # The letter is there once already.
        steps = steps + last * (int(sign) - 1)
    else:
        steps = steps + sign
        last = sign

for letter in steps:
    if letter == "R":
        turtle.setheading(0)
    elif letter == "U":
        turtle.setheading(90)
    elif letter == "L":
        turtle.setheading(180)
    else:
        turtle.setheading(270)
    turtle.forward(20)
turtle.done()
