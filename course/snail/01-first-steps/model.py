print("R")
print("U")
