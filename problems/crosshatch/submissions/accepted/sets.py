def solve(grid):
    boxes = [[(r + i, c + j) for i in range(3) for j in range(3)]
             for r in (0, 3, 6) for c in (0, 3, 6)]
    rows = [[(r, c) for c in range(9)] for r in range(9)]
    cols = [[(r, c) for r in range(9)] for c in range(9)]
    for unit in boxes + rows + cols:
        digits = [grid[r][c] for r, c in unit if grid[r][c] != '.']
        if len(digits) != len(set(digits)):
            return 'ERROR'

    changed = True
    while changed:
        changed = False
        for box in boxes:
            for d in '123456789':
                if any(grid[r][c] == d for r, c in box):
                    continue
                left = [(r, c) for r, c in box
                        if grid[r][c] == '.' and d not in grid[r]
                        and all(line[c] != d for line in grid)]
                if not left:
                    return 'ERROR'
                if len(left) == 1:
                    r, c = left[0]
                    grid[r][c] = d
                    changed = True
    return '\n'.join(''.join(line) for line in grid)


print(solve([list(input().strip()) for _ in range(9)]))
