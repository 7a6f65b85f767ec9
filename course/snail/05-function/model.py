def tower(height):
    print("U" * height)
    print("R" * 2)
    print("D" * height)
    print("R")


tower(4)
tower(7)
tower(2)
tower(9)
tower(5)
