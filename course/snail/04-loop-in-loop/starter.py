for stair in range(5):
    print("R")
    print("U")
