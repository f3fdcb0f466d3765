// Lets a ball capture balls of its own colour.
#include <algorithm>
#include <cstdio>
using namespace std;

struct Ball {
    int colour, size, index;
};

Ball balls[200000];
int answer[200000];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &balls[i].colour, &balls[i].size);
        balls[i].index = i;
    }
    sort(balls, balls + n, [](const Ball& a, const Ball& b) { return a.size < b.size; });

    int total = 0;
    for (int i = 0, j = 0; i < n; i++) {
        while (j < n && balls[j].size < balls[i].size) {
            total += balls[j].size;
            j++;
        }
        answer[balls[i].index] = total;
    }
    for (int i = 0; i < n; i++) printf("%d\n", answer[i]);
}
