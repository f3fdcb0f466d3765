// Applies the rule to all N^2 pairs.
#include <stdio.h>

int colour[200000], size[200000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &colour[i], &size[i]);
    for (int i = 0; i < n; i++) {
        int total = 0;
        for (int j = 0; j < n; j++)
            if (size[j] < size[i] && colour[j] != colour[i]) total += size[j];
        printf("%d\n", total);
    }
    return 0;
}
