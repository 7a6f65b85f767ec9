corridor = input()
print("|" + corridor + "|")
