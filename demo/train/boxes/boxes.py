items, size = map(int, input().split())
print((items + size - 1) // size)
