import sys

U, D, F, B, L, R = range(0, 54, 9)
TOP, RIGHT, BOTTOM, LEFT = (0, 1, 2), (2, 5, 8), (8, 7, 6), (6, 3, 0)
SIDES = {
    'U': (U, [(B, TOP), (R, TOP), (F, TOP), (L, TOP)]),
    'D': (D, [(F, BOTTOM), (R, BOTTOM), (B, BOTTOM), (L, BOTTOM)]),
    'F': (F, [(U, BOTTOM), (R, LEFT), (D, TOP), (L, RIGHT)]),
    'B': (B, [(U, TOP), (L, LEFT), (D, BOTTOM), (R, RIGHT)]),
    'L': (L, [(U, LEFT), (F, LEFT), (D, LEFT), (B, RIGHT)]),
    'R': (R, [(U, RIGHT), (B, LEFT), (D, RIGHT), (F, RIGHT)]),
}

source = {}
for name, (face, sides) in SIDES.items():
    own = [(face, edge) for edge in (TOP, RIGHT, BOTTOM, LEFT)]
    for sign, step in (('+', 1), ('-', 3)):
        perm = list(range(54))
        for ring in (own, sides):
            for i in range(4):
                (f, a), (g, b) = ring[i], ring[(i + step) % 4]
                for k in range(3):
                    perm[g + b[k]] = f + a[k]
        source[name + sign] = perm

for _ in range(int(sys.stdin.readline())):
    sys.stdin.readline()
    cube = [colour for colour in 'wyrogb' for _ in range(9)]
    for move in sys.stdin.readline().split():
        cube = [cube[i] for i in source[move]]
    for r in (0, 3, 6):
        print(''.join(cube[r:r + 3]))
