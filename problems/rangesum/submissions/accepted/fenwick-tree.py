import sys

input = sys.stdin.readline


def prefix(tree, at):
    total = 0
    while at > 0:
        total += tree[at]
        at -= at & -at
    return total


def main():
    n, m, k = map(int, input().split())
    values = [0] + [int(input()) for _ in range(n)]
    tree = values[:]
    for i in range(1, n + 1):
        parent = i + (i & -i)
        if parent <= n:
            tree[parent] += tree[i]

    for _ in range(m + k):
        kind, b, c = map(int, input().split())
        if kind == 1:
            difference = c - values[b]
            values[b] = c
            while b <= n:
                tree[b] += difference
                b += b & -b
        else:
            print(prefix(tree, c) - prefix(tree, b - 1))


main()
