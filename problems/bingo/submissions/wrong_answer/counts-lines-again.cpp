#include <cstdio>

int card[5][5];
bool marked[5][5];

int lines;

int count_lines() {
    int diagonal = 0, antidiagonal = 0;
    for (int i = 0; i < 5; i++) {
        int row = 0, column = 0;
        for (int j = 0; j < 5; j++) {
            row += marked[i][j];
            column += marked[j][i];
        }
        if (row == 5) lines++;
        if (column == 5) lines++;
        diagonal += marked[i][i];
        antidiagonal += marked[i][4 - i];
    }
    if (diagonal == 5) lines++;
    if (antidiagonal == 5) lines++;
    return lines;
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++) scanf("%d", &card[i][j]);

    for (int call = 1; call <= 25; call++) {
        int number;
        scanf("%d", &number);
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                if (card[i][j] == number) marked[i][j] = true;
        if (count_lines() >= 3) {
            printf("%d\n", call);
            break;
        }
    }
    return 0;
}
