#include <cstdio>
#include <cstring>

enum { U, D, F, B, L, R };
char cube[6][9];

struct Strip {
    int face, at[3];
};

// The strips around each face, in clockwise order.
const Strip around[6][4] = {
    {{F, {0, 1, 2}}, {L, {0, 1, 2}}, {B, {0, 1, 2}}, {R, {0, 1, 2}}},
    {{F, {6, 7, 8}}, {R, {6, 7, 8}}, {B, {6, 7, 8}}, {L, {6, 7, 8}}},
    {{U, {6, 7, 8}}, {R, {0, 3, 6}}, {D, {2, 1, 0}}, {L, {8, 5, 2}}},
    {{U, {2, 1, 0}}, {L, {0, 3, 6}}, {D, {6, 7, 8}}, {R, {8, 5, 2}}},
    {{U, {0, 3, 6}}, {F, {0, 3, 6}}, {D, {0, 3, 6}}, {B, {8, 5, 2}}},
    {{U, {8, 5, 2}}, {B, {0, 3, 6}}, {D, {8, 5, 2}}, {F, {8, 5, 2}}},
};

void reset() {
    for (int f = 0; f < 6; f++) memset(cube[f], "wyrogb"[f], 9);
}

void turn(int f) {
    char old[6][9];
    memcpy(old, cube, sizeof cube);
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) cube[f][c * 3 + 2 - r] = old[f][r * 3 + c];
    for (int s = 0; s < 4; s++) {
        const Strip &from = around[f][s], &to = around[f][(s + 1) % 4];
        for (int k = 0; k < 3; k++) cube[to.face][to.at[k]] = old[from.face][from.at[k]];
    }
}

int main() {
    const char *names = "UDFBLR";
    int t;
    scanf("%d", &t);
    while (t--) {
        reset();
        int n;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            char move[3];
            scanf("%2s", move);
            int f = strchr(names, move[0]) - names;
            int times = move[1] == '+' ? 1 : 3;
            while (times--) turn(f);
        }
        for (int r = 0; r < 3; r++) printf("%.3s\n", cube[U] + r * 3);
    }
}
