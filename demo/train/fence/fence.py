width, height = map(int, input().split())
print(2 * (width + height))
