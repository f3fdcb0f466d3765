// The tree is wide enough, but the copy of the sequence is not.
#include <cstdio>

typedef unsigned long long sum_t;

int n, m, k;
int a[1000001];
sum_t tree[1000001];

void add(int at, sum_t x) {
    for (int i = at; i <= n; i += i & -i) tree[i] += x;
}

sum_t sum(int at) {
    sum_t total = 0;
    for (int i = at; i > 0; i -= i & -i) total += tree[i];
    return total;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++) {
        long long x;
        scanf("%lld", &x);
        a[i] = x;
        add(i, x);
    }
    for (int i = 0; i < m + k; i++) {
        int type, b;
        long long c;
        scanf("%d %d %lld", &type, &b, &c);
        if (type == 1) {
            add(b, (sum_t)c - a[b]);
            a[b] = c;
        } else {
            printf("%lld\n", (long long)(sum(c) - sum(b - 1)));
        }
    }
}
