price, amount, paid = map(int, input().split())
print(paid - price * amount)
