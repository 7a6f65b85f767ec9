size = 2
print("R" * size)
print("U" * size)
