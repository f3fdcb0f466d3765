// Measures the joined shape afresh for every 0.
#include <cstdio>

int n, m;
int a[1000][1000], seen[1000][1000], queue[1000000];
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};

int bfs(int start, int stamp) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    while (head < tail) {
        int r = queue[head] / m, c = queue[head] % m;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (a[nr][nc] == 0 || seen[nr][nc] == stamp) continue;
            seen[nr][nc] = stamp;
            queue[tail++] = nr * m + nc;
        }
    }
    return tail;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &a[r][c]);

    int best = 0;
    for (int cell = 0; cell < n * m; cell++) {
        if (a[cell / m][cell % m] == 1) continue;
        int total = bfs(cell, cell + 1);
        if (total > best) best = total;
    }
    printf("%d\n", best);
}
