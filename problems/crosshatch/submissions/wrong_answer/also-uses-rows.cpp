// Also writes a digit that has one place left in a row.
#include <cstdio>

char g[9][10];
bool row[9][10], col[9][10], box[9][10];

void put(int r, int c, int d) {
    g[r][c] = '0' + d;
    row[r][d] = col[c][d] = box[r / 3 * 3 + c / 3][d] = true;
}

bool solve() {
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            if (g[r][c] == '.') continue;
            int d = g[r][c] - '0';
            if (row[r][d] || col[c][d] || box[r / 3 * 3 + c / 3][d]) return false;
            put(r, c, d);
        }
    bool changed = true;
    while (changed) {
        changed = false;
        for (int d = 1; d <= 9; d++)
            for (int b = 0; b < 9; b++) {
                if (box[b][d]) continue;
                int count = 0, lastR = 0, lastC = 0;
                for (int k = 0; k < 9; k++) {
                    int r = b / 3 * 3 + k / 3, c = b % 3 * 3 + k % 3;
                    if (g[r][c] != '.' || row[r][d] || col[c][d]) continue;
                    count++;
                    lastR = r;
                    lastC = c;
                }
                if (count == 0) return false;
                if (count == 1) {
                    put(lastR, lastC, d);
                    changed = true;
                }
            }
        for (int d = 1; d <= 9; d++)
            for (int r = 0; r < 9; r++) {
                if (row[r][d]) continue;
                int count = 0, last = 0;
                for (int c = 0; c < 9; c++)
                    if (g[r][c] == '.' && !col[c][d] && !box[r / 3 * 3 + c / 3][d]) count++, last = c;
                if (count == 1) {
                    put(r, last, d);
                    changed = true;
                }
            }
    }
    return true;
}

int main() {
    for (int r = 0; r < 9; r++) scanf("%9s", g[r]);
    if (!solve()) {
        puts("ERROR");
        return 0;
    }
    for (int r = 0; r < 9; r++) puts(g[r]);
}
