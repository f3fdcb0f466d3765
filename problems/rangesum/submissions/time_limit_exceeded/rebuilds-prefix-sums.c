// Rebuilds all the prefix sums after every operation.
#include <stdio.h>

int n, m, k;
long long a[1000001];
__int128 prefix[1000001];

void rebuild(void) {
    for (int i = 1; i <= n; i++) prefix[i] = prefix[i - 1] + a[i];
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", &a[i]);
    rebuild();
    for (int i = 0; i < m + k; i++) {
        int type, b;
        long long c;
        scanf("%d %d %lld", &type, &b, &c);
        if (type == 1) a[b] = c;
        else printf("%lld\n", (long long)(prefix[c] - prefix[b - 1]));
        rebuild();
    }
    return 0;
}
