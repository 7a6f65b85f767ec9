for i in range(12):
    print("R")
    print("U")
