// An earlier ball of the same colour and size is taken off once for each.
#include <algorithm>
#include <cstdio>
using namespace std;

struct Ball {
    int colour, size, index;
};

Ball balls[200000];
int byColour[200001], bySize[2001], answer[200000];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &balls[i].colour, &balls[i].size);
        balls[i].index = i;
    }
    sort(balls, balls + n, [](const Ball& a, const Ball& b) { return a.size < b.size; });

    int total = 0;
    for (int i = 0; i < n; i++) {
        Ball ball = balls[i];
        answer[ball.index] = total - byColour[ball.colour] - bySize[ball.size];
        total += ball.size;
        byColour[ball.colour] += ball.size;
        bySize[ball.size] += ball.size;
    }
    for (int i = 0; i < n; i++) printf("%d\n", answer[i]);
}
