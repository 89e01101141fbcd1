int known[310][310];

int minKnightMoves(int x, int y) {
    x = abs(x), y = abs(y);
    if (x + y == 0 || x + y == 2) return x + y;
    if (!known[x][y]) known[x][y] = 1 + fmin(minKnightMoves(x - 1, y - 2), minKnightMoves(x - 2, y - 1));
    return known[x][y];
}
