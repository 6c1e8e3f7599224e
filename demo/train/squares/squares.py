outer, inner = map(int, input().split())
print((outer + inner) * (outer - inner))
