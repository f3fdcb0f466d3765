#include <cstdio>
#include <vector>
using namespace std;

vector<long long> tree;

void add(int node, int lo, int hi, int day, long long x) {
    tree.at(node) += x;
    if (lo == hi) return;
    int mid = (lo + hi) / 2;
    if (day <= mid) add(node * 2, lo, mid, day, x);
    else add(node * 2 + 1, mid + 1, hi, day, x);
}

long long sum(int node, int lo, int hi, int from, int to) {
    if (to < lo || hi < from) return 0;
    if (from <= lo && hi <= to) return tree.at(node);
    int mid = (lo + hi) / 2;
    return sum(node * 2, lo, mid, from, to) + sum(node * 2 + 1, mid + 1, hi, from, to);
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    tree.resize(4 * n);
    while (q--) {
        int type, a, b;
        scanf("%d %d %d", &type, &a, &b);
        if (type == 1) add(1, 1, n, a, b);
        else printf("%lld\n", sum(1, 1, n, a, b));
    }
}
