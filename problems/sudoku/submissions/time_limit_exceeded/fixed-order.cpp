// Backtracks through the cells in reading order, so a dead end near the bottom is met again under
// every filling of the top.
#include <cstdio>
#include <cstring>

int board[81], row[9], col[9], box[9];
int cell[81], digit[81];

int used(int p) { return row[p / 9] | col[p % 9] | box[p / 27 * 3 + p % 9 / 3]; }

void toggle(int p, int d) {
    board[p] ^= d;
    row[p / 9] ^= 1 << d;
    col[p % 9] ^= 1 << d;
    box[p / 27 * 3 + p % 9 / 3] ^= 1 << d;
}

bool dfs(int p) {
    if (p == 81) return true;
    if (board[p]) return dfs(p + 1);
    for (int d = 1; d <= 9; d++) {
        if (used(p) >> d & 1) continue;
        toggle(p, d);
        if (dfs(p + 1)) return true;
        toggle(p, d);
    }
    return false;
}

bool solvable(int moves) {
    memset(board, 0, sizeof board);
    for (int i = 0; i < 9; i++) row[i] = col[i] = box[i] = 0;
    for (int i = 0; i < moves; i++) {
        if (board[cell[i]] || used(cell[i]) >> digit[i] & 1) return false;
        toggle(cell[i], digit[i]);
    }
    return dfs(0);
}

int main() {
    for (int i = 0; i < 81; i++) {
        int r, c;
        scanf("%d %d %d", &r, &c, &digit[i]);
        cell[i] = (r - 1) * 9 + c - 1;
    }
    for (int moves = 1; moves <= 81; moves++) {
        if (!solvable(moves)) {
            printf("%d\n", moves);
            return 0;
        }
    }
    puts("-1");
}
