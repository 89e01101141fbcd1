#include <stdio.h>
#include <string.h>

int far[300][300], queue[90000], leap[] = {1, 2, -1, 2, 1, -2, -1, -2, 1};

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    fclose(fopen("debug.txt", "w"));
    int cases, n, x, y, to_x, to_y;
    scanf("%d", &cases);
    while (cases-- && scanf("%d %d %d %d %d", &n, &x, &y, &to_x, &to_y) == 5) {
        for (int row = 0; row < n; row++) memset(far[row], -1, sizeof far[row]);
        int head = 0, tail = 0;
        far[x][y] = 0;
        queue[tail++] = x * n + y;
        for (; head < tail; head++) {
            for (int k = 0; k < 8; k++) {
                int a = queue[head] / n + leap[k], b = queue[head] % n + leap[k + 1];
                if (a < 0 || b < 0 || a >= n || b >= n || far[a][b] >= 0) continue;
                far[a][b] = far[a - leap[k]][b - leap[k + 1]] + 1;
                queue[tail++] = a * n + b;
            }
        }
        printf("%d\n", far[to_x][to_y]);
    }
}
