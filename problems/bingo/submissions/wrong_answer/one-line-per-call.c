#include <stdio.h>

int row_of[26], column_of[26];
int rows[5], columns[5], diagonal, antidiagonal;

int main(void) {
    int number, lines = 0, calls = 0;
    for (int i = 0; i < 25; i++) {
        scanf("%d", &number);
        row_of[number] = i / 5;
        column_of[number] = i % 5;
    }
    while (lines < 3) {
        scanf("%d", &number);
        calls++;
        int r = row_of[number], c = column_of[number];
        rows[r]++;
        columns[c]++;
        if (r == c) diagonal++;
        if (r + c == 4) antidiagonal++;
        if (rows[r] == 5 || columns[c] == 5 || (r == c && diagonal == 5) ||
            (r + c == 4 && antidiagonal == 5))
            lines++;
    }
    printf("%d\n", calls);
    return 0;
}
