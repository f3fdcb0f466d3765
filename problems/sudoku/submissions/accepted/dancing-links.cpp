#include <cstdio>

const int COLS = 324, MAXN = COLS + 729 * 4 + 1;
int L[MAXN], R[MAXN], U[MAXN], D[MAXN], C[MAXN], sz[COLS + 1], nodes;
long long weight[COLS + 1];
int mr[81], mc[81], md[81];

void addRow(int r, int c, int d) {
    int cols[4] = {r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + (r / 3 * 3 + c / 3) * 9 + d};
    for (int k = 0; k < 4; k++) {
        int x = nodes + k, h = cols[k] + 1;
        L[x] = nodes + (k + 3) % 4;
        R[x] = nodes + (k + 1) % 4;
        C[x] = D[x] = h;
        U[x] = U[h];
        D[U[h]] = x;
        U[h] = x;
        sz[h]++;
    }
    nodes += 4;
}

void cover(int h) {
    R[L[h]] = R[h];
    L[R[h]] = L[h];
    for (int i = D[h]; i != h; i = D[i])
        for (int j = R[i]; j != i; j = R[j]) {
            D[U[j]] = D[j];
            U[D[j]] = U[j];
            sz[C[j]]--;
        }
}

void uncover(int h) {
    for (int i = U[h]; i != h; i = U[i])
        for (int j = L[i]; j != i; j = L[j]) {
            D[U[j]] = U[D[j]] = j;
            sz[C[j]]++;
        }
    R[L[h]] = L[R[h]] = h;
}

bool search() {
    if (R[0] == 0) return true;
    // the shortest column, preferring those that have failed before
    int h = R[0];
    for (int i = R[0]; i != 0 && sz[h] > 1; i = R[i])
        if (sz[i] <= 1 || sz[i] * weight[h] < sz[h] * weight[i]) h = i;
    cover(h);
    for (int i = D[h]; i != h; i = D[i]) {
        for (int j = R[i]; j != i; j = R[j]) cover(C[j]);
        if (search()) return true;
        for (int j = L[i]; j != i; j = L[j]) uncover(C[j]);
    }
    uncover(h);
    weight[h]++;
    return false;
}

bool solvable(int moves) {
    int given[9][9] = {};
    for (int i = 0; i < moves; i++) {
        if (given[mr[i]][mc[i]]) return false;
        for (int j = 0; j < i; j++) {
            bool box = mr[i] / 3 == mr[j] / 3 && mc[i] / 3 == mc[j] / 3;
            if (md[i] == md[j] && (mr[i] == mr[j] || mc[i] == mc[j] || box)) return false;
        }
        given[mr[i]][mc[i]] = md[i];
    }
    for (int h = 0; h <= COLS; h++) {
        L[h] = (h + COLS) % (COLS + 1);
        R[h] = (h + 1) % (COLS + 1);
        U[h] = D[h] = h;
        sz[h] = 0;
        weight[h] = 1;
    }
    nodes = COLS + 1;
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++)
            for (int d = 1; d <= 9; d++)
                if (!given[r][c] || given[r][c] == d) addRow(r, c, d - 1);
    return search();
}

int main() {
    for (int i = 0; i < 81; i++) {
        scanf("%d %d %d", &mr[i], &mc[i], &md[i]);
        mr[i]--;
        mc[i]--;
    }
    for (int moves = 1; moves <= 81; moves++) {
        if (!solvable(moves)) {
            printf("%d\n", moves);
            return 0;
        }
    }
    puts("-1");
}
