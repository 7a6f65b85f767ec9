corridor = input()
field = int(input())
print(corridor)
