sweets, children = map(int, input().split())
print(sweets % children)
