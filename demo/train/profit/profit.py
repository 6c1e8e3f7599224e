price, amount, cost = map(int, input().split())
print(price * amount - cost)
