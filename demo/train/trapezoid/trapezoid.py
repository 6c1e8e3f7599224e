top, bottom, height = map(int, input().split())
print((top + bottom) * height // 2)
