walk = input()
for letter in walk:
    if letter == "R":
        print("L")
    elif letter == "L":
        print("R")
    else:
        print(letter)
