// A row of prefix sums for every colour takes 1.6 GB at the largest N.
#include <cstdio>
#include <vector>
using namespace std;

int colour[200000], ballSize[200000];

int main() {
    int n;
    scanf("%d", &n);
    // Row 0 is for all colours together.
    vector<vector<int>> upTo(n + 1, vector<int>(2001));
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &colour[i], &ballSize[i]);
        upTo[0][ballSize[i]] += ballSize[i];
        upTo[colour[i]][ballSize[i]] += ballSize[i];
    }
    for (auto& row : upTo)
        for (int s = 1; s <= 2000; s++) row[s] += row[s - 1];
    for (int i = 0; i < n; i++)
        printf("%d\n", upTo[0][ballSize[i] - 1] - upTo[colour[i]][ballSize[i] - 1]);
}
