import sys

Y = {}
for r in range(9):
    for c in range(9):
        for d in range(9):
            b = r // 3 * 3 + c // 3
            Y[r * 81 + c * 9 + d] = (r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + b * 9 + d)


def select(X, row):
    removed = []
    for j in Y[row]:
        for i in X[j]:
            for k in Y[i]:
                if k != j:
                    X[k].remove(i)
        removed.append(X.pop(j))
    return removed


def deselect(X, row, removed):
    for j in reversed(Y[row]):
        X[j] = removed.pop()
        for i in X[j]:
            for k in Y[i]:
                if k != j:
                    X[k].add(i)


def search(X, fails):
    if not X:
        return True
    # forced columns first, then the ones that keep failing
    col = min(X, key=lambda j: len(X[j]) / fails[j] if len(X[j]) > 1 else len(X[j]) - 1)
    for row in list(X[col]):
        removed = select(X, row)
        if search(X, fails):
            return True
        deselect(X, row, removed)
    fails[col] += 1
    return False


def solvable(moves):
    X = {j: set() for j in range(324)}
    for row, cols in Y.items():
        for j in cols:
            X[j].add(row)
    for row in moves:
        if any(j not in X for j in Y[row]):
            return False
        select(X, row)
    return search(X, [1] * 324)


moves = []
for _ in range(81):
    r, c, d = map(int, sys.stdin.readline().split())
    moves.append((r - 1) * 81 + (c - 1) * 9 + d - 1)

lo, hi = 1, 82
while lo < hi:
    mid = (lo + hi) // 2
    if solvable(moves[:mid]):
        lo = mid + 1
    else:
        hi = mid
print(-1 if lo == 82 else lo)
