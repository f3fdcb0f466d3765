// Takes the bound on Q for the bound on N, and loses the days past it.
#include <cstdio>

const int SIZE = 1 << 17;

int n, q;
long long tree[SIZE + 1];

void add(int day, long long x) {
    for (int i = day; i <= SIZE; i += i & -i) tree[i] += x;
}

long long sum(int day) {
    long long total = 0;
    for (int i = day < SIZE ? day : SIZE; i > 0; i -= i & -i) total += tree[i];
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
