posts, distance = map(int, input().split())
print((posts - 1) * distance)
