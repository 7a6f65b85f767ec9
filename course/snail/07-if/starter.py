walk = input()
for letter in walk:
    print(letter)
