/* A plain right solution for each judge, as a student would write it. Its argument is the format. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST 1000

static const int DX[8] = {1, 2, 2, 1, -1, -2, -2, -1}, DY[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static int moves[MOST][MOST], queue[MOST * MOST];
static char map[MOST][MOST + 1];

/* Fills `moves` from a start. All coordinates count from 0. */
static void search(int rows, int columns, int x, int y) {
  for (int row = 0; row < rows; row++) memset(moves[row], -1, columns * sizeof(int));
  int head = 0, tail = 0;
  moves[x][y] = 0;
  queue[tail++] = x * MOST + y;
  while (head < tail) {
    x = queue[head] / MOST, y = queue[head++] % MOST;
    for (int leap = 0; leap < 8; leap++) {
      int a = x + DX[leap], b = y + DY[leap];
      if (a < 0 || a >= rows || b < 0 || b >= columns || map[a][b] == '#' || moves[a][b] >= 0) continue;
      moves[a][b] = moves[x][y] + 1;
      queue[tail++] = a * MOST + b;
    }
  }
}

static int between(int rows, int columns, int x, int y, int a, int b) {
  search(rows, columns, x, y);
  return moves[a][b];
}

static void print_grid(int rows, int columns, int x, int y) {
  search(rows, columns, x, y);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      printf("%d%c", moves[row][column], column + 1 < columns ? ' ' : '\n');
}

static long from_corner(long x, long y) {
  if (x < y) return from_corner(y, x);
  if (x < 3 && (x == y || (x == 1 && y == 0))) return x == 0 ? 0 : x == y ? 4 : 3;
  long least = (x + 1) / 2 > (x + y + 2) / 3 ? (x + 1) / 2 : (x + y + 2) / 3;
  return least + (least + x + y) % 2;
}

int main(int count, char **arguments) {
  const char *format = count > 1 ? arguments[1] : "uva439";
  int is_gfg = !strcmp(format, "gfg"), n, m, x, y, a, b;
  char from[3], to[3];
  if (!strcmp(format, "uva439")) {
    while (scanf("%2s %2s", from, to) == 2)
      printf("To get from %s to %s takes %d knight moves.\n", from, to,
             between(8, 8, from[0] - 'a', from[1] - '1', to[0] - 'a', to[1] - '1'));
  } else if (!strcmp(format, "nakanj") && scanf("%d", &n)) {
    while (scanf("%2s %2s", from, to) == 2)
      printf("%d\n", between(8, 8, from[0] - 'a', from[1] - '1', to[0] - 'a', to[1] - '1'));
  } else if ((is_gfg || !strcmp(format, "poj1915")) && scanf("%d", &m)) {
    while (scanf("%d %d %d %d %d", &n, &x, &y, &a, &b) == 5)
      printf("%d\n", between(n, n, x - is_gfg, y - is_gfg, a - is_gfg, b - is_gfg));
  } else if (!strcmp(format, "grasshopper")) {
    while (scanf("%d %d %d %d %d %d", &n, &m, &x, &y, &a, &b) == 6) {
      int found = between(n, m, x - 1, y - 1, a - 1, b - 1);
      found < 0 ? puts("impossible") : printf("%d\n", found);
    }
  } else if (!strcmp(format, "knightjump") && scanf("%d", &n)) {
    for (int row = 0; row < n && scanf("%1000s", map[row]); row++)
      if (strchr(map[row], 'K')) x = row, y = strchr(map[row], 'K') - map[row];
    printf("%d\n", between(n, n, x, y, 0, 0));
  } else if (!strcmp(format, "luogu1443") && scanf("%d %d %d %d", &n, &m, &x, &y)) {
    print_grid(n, m, x - 1, y - 1);
  } else if (!strcmp(format, "cses3217") && scanf("%d", &n)) {
    print_grid(n, n, 0, 0);
  } else if (!strcmp(format, "cses3218") && scanf("%d", &n)) {
    while (scanf("%d %d", &x, &y) == 2) printf("%ld\n", from_corner(x - 1, y - 1));
  } else if (!strcmp(format, "leetcode1197")) {
    while (scanf(" x = %d, y = %d", &x, &y) == 2)
      printf("%d\n", between(abs(x) + 5, abs(y) + 5, 2, 2, abs(x) + 2, abs(y) + 2));
  } else if (!strcmp(format, "ccc10j5") && scanf("%d %d %d %d", &x, &y, &a, &b)) {
    printf("%d\n", between(8, 8, x - 1, y - 1, a - 1, b - 1));
  }
  return 0;
}
