for hill in range(3):
    for stair in range(5):
        print("R")
        print("U")
    print("R")
    print("D" * 5)
