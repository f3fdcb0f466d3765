import sys

input = sys.stdin.readline

n, q = map(int, input().split())
tree = [0] * (n + 1)


def add(day, x):
    while day <= n:
        tree[day] += x
        day += day & -day


def total(day):
    result = 0
    while day > 0:
        result += tree[day]
        day -= day & -day
    return result


for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 1:
        add(a, b)
    else:
        print(total(b) - total(a - 1))
