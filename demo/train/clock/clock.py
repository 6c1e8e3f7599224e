hour, delay = map(int, input().split())
print((hour + delay) % 24)
