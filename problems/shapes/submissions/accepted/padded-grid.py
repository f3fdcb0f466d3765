import sys


def main():
    n, m = map(int, sys.stdin.readline().split())
    width = m + 1
    # -1 is the wall around the grid; shapes are numbered from 2.
    grid = [-1] * width
    for _ in range(n):
        grid += map(int, sys.stdin.readline().split())
        grid.append(-1)
    grid += [-1] * width

    area = [0] * (n * m + 3)
    label = 1
    for start, value in enumerate(grid):
        if value != 1:
            continue
        label += 1
        grid[start] = label
        cells = [start]
        for cell in cells:
            for near in (cell - 1, cell + 1, cell - width, cell + width):
                if grid[near] == 1:
                    grid[near] = label
                    cells.append(near)
        area[label] = len(cells)

    best = 0
    for cell, value in enumerate(grid):
        if value == 0:
            total = 1
            for label in {grid[cell - 1], grid[cell + 1], grid[cell - width], grid[cell + width]}:
                total += area[label]
            if total > best:
                best = total
    print(best)


main()
