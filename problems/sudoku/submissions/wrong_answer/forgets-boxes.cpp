// Keeps the rules for cells, rows and columns, but not for boxes.
#include <cstdio>
#include <cstring>

const int KINDS = 3, RULES = KINDS * 81;
int needs[729][KINDS], options[324][9], size[324], moves[81];
long long fails[324];
bool done[324];

bool isFree(int o) {
    for (int k = 0; k < KINDS; k++)
        if (done[needs[o][k]]) return false;
    return true;
}

void mark(int o, bool value) {
    for (int k = 0; k < KINDS; k++) done[needs[o][k]] = value;
}

bool dfs() {
    int best = -1, bestCount = 0;
    for (int k = 0; k < RULES; k++) {
        if (done[k]) continue;
        int count = 0;
        for (int o : options[k]) count += isFree(o);
        if (best < 0 || count <= 1 || count * (fails[best] + 1) < bestCount * (fails[k] + 1)) {
            best = k;
            bestCount = count;
        }
        if (count <= 1) break;
    }
    if (best < 0) return true;
    for (int o : options[best]) {
        if (!isFree(o)) continue;
        mark(o, true);
        if (dfs()) return true;
        mark(o, false);
    }
    fails[best]++;
    return false;
}

bool solvable(int n) {
    memset(done, 0, sizeof done);
    for (int i = 0; i < n; i++) {
        if (!isFree(moves[i])) return false;
        mark(moves[i], true);
    }
    return dfs();
}

int main() {
    for (int o = 0; o < 729; o++) {
        int r = o / 81, c = o / 9 % 9, d = o % 9;
        needs[o][0] = r * 9 + c;
        needs[o][1] = 81 + r * 9 + d;
        needs[o][2] = 162 + c * 9 + d;
        for (int k : needs[o]) options[k][size[k]++] = o;
    }
    for (int i = 0; i < 81; i++) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        moves[i] = (r - 1) * 81 + (c - 1) * 9 + d - 1;
    }
    int lo = 1, hi = 82;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (solvable(mid)) lo = mid + 1;
        else hi = mid;
    }
    printf("%d\n", lo == 82 ? -1 : lo);
}
