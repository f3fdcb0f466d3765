// Two shapes of the same size are taken for one.
#include <cstdio>

int n, m;
int a[1000][1000], id[1000][1000], area[500001];
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};

int dfs(int r, int c, int label) {
    id[r][c] = label;
    int cells = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (a[nr][nc] == 1 && id[nr][nc] == 0) cells += dfs(nr, nc, label);
    }
    return cells;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &a[r][c]);

    int labels = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (a[r][c] == 1 && id[r][c] == 0) {
                labels++;
                area[labels] = dfs(r, c, labels);
            }

    int best = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (a[r][c] == 1) continue;
            int total = 1, used[4], count = 0;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                bool again = false;
                for (int i = 0; i < count; i++)
                    if (used[i] == area[id[nr][nc]]) again = true;
                if (again) continue;
                used[count++] = area[id[nr][nc]];
                total += area[id[nr][nc]];
            }
            if (total > best) best = total;
        }
    printf("%d\n", best);
}
