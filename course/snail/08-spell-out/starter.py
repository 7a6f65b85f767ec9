walk = input()
for sign in walk:
    print(sign)
