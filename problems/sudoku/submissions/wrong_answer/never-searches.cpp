// Fills in what is forced, and calls the board fine as soon as a guess is needed.
#include <cstdio>
#include <cstring>

const int KINDS = 4, RULES = KINDS * 81;
int needs[729][4], options[324][9], size[324], moves[81];
bool done[324];

bool isFree(int o) {
    for (int k = 0; k < KINDS; k++)
        if (done[needs[o][k]]) return false;
    return true;
}

void mark(int o, bool value) {
    for (int k = 0; k < KINDS; k++) done[needs[o][k]] = value;
}

bool propagate() {
    for (bool changed = true; changed;) {
        changed = false;
        for (int k = 0; k < RULES; k++) {
            if (done[k]) continue;
            int count = 0, last = 0;
            for (int o : options[k])
                if (isFree(o)) count++, last = o;
            if (count == 0) return false;
            if (count == 1) {
                mark(last, true);
                changed = true;
            }
        }
    }
    return true;
}

bool solvable(int n) {
    memset(done, 0, sizeof done);
    for (int i = 0; i < n; i++) {
        if (!isFree(moves[i])) return false;
        mark(moves[i], true);
    }
    return propagate();
}

int main() {
    for (int o = 0; o < 729; o++) {
        int r = o / 81, c = o / 9 % 9, d = o % 9;
        needs[o][0] = r * 9 + c;
        needs[o][1] = 81 + r * 9 + d;
        needs[o][2] = 162 + c * 9 + d;
        needs[o][3] = 243 + (r / 3 * 3 + c / 3) * 9 + d;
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
