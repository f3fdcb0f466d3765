// The tree is one node too small: node N is never updated.
#include <cstdio>

int n, q;
long long tree[1000001];

void add(int day, long long x) {
    for (int i = day; i < n; i += i & -i) tree[i] += x;
}

long long sum(int day) {
    long long total = 0;
    for (int i = day; i > 0; i -= i & -i) total += tree[i];
    return total;
}

int main() {
    scanf("%d %d", &n, &q);
    while (q--) {
        int type, a, b;
        scanf("%d %d %d", &type, &a, &b);
        if (type == 1) add(a, b);
        else printf("%lld\n", sum(b) - sum(a - 1));
    }
}
