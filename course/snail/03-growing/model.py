n = 1
for i in range(3):
    print("R" * n)
    n = n + 1
    print("U" * n)
    n = n + 1
    print("L" * n)
    n = n + 1
    print("D" * n)
    n = n + 1
