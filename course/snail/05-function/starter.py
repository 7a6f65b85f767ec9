print("U" * 4)
print("R" * 2)
print("D" * 4)
print("R")
