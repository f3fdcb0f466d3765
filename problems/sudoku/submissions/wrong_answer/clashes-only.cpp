// Looks for broken rules, and never asks whether the board can still be completed.
#include <cstdio>

bool filled[9][9], row[9][10], col[9][10], box[9][10];

int main() {
    for (int i = 1; i <= 81; i++) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        r--;
        c--;
        int b = r / 3 * 3 + c / 3;
        if (filled[r][c] || row[r][d] || col[c][d] || box[b][d]) {
            printf("%d\n", i);
            return 0;
        }
        filled[r][c] = row[r][d] = col[c][d] = box[b][d] = true;
    }
    puts("-1");
}
