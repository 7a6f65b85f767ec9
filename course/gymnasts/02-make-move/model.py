corridor = input()
field = int(input())
fields = list(corridor)
gap = fields.index("_")
fields[gap] = fields[field]
fields[field] = "_"
print("".join(fields))
