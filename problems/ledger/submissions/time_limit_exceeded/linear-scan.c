// Adds up the days of every query one by one.
#include <stdio.h>

long long balance[1000001];

int main(void) {
    int n, q;
    scanf("%d %d", &n, &q);
    while (q--) {
        int type, a, b;
        scanf("%d %d %d", &type, &a, &b);
        if (type == 1) {
            balance[a] += b;
        } else {
            long long total = 0;
            for (int day = a; day <= b; day++) total += balance[day];
            printf("%lld\n", total);
        }
    }
    return 0;
}
