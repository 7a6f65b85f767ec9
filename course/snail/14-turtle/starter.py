import turtle

walk = input()
steps = ""
for sign in walk:
    if sign.isdigit():
        steps = steps + last * (int(sign) - 1)
    else:
        steps = steps + sign
        last = sign

for letter in steps:
    turtle.forward(20)
turtle.done()
