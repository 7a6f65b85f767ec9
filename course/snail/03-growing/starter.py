for i in range(3):
    print("R")
    print("U")
    print("L")
    print("D")
