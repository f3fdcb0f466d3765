// Adds c to the element.
#include <cstdio>

typedef unsigned long long sum_t;

int n, m, k;
long long a[1000001];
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
        scanf("%lld", &a[i]);
        add(i, a[i]);
    }
    for (int i = 0; i < m + k; i++) {
        int type, b;
        long long c;
        scanf("%d %d %lld", &type, &b, &c);
        if (type == 1) {
            add(b, c);
        } else {
            printf("%lld\n", (long long)(sum(c) - sum(b - 1)));
        }
    }
}
