"""A plain solution to UVa 439, as a student would paste it: a search for each line."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def moves(start: tuple[int, int], end: tuple[int, int]) -> int:
    queue, counts = deque([start]), {start: 0}
    while end not in counts:
        x, y = queue.popleft()
        for dx, dy in LEAPS:
            square = (x + dx, y + dy)
            if 0 <= x + dx < 8 and 0 <= y + dy < 8 and square not in counts:
                counts[square] = counts[x, y] + 1
                queue.append(square)
    return counts[end]


for line in sys.stdin:
    a, b = line.split()
    start, end = [(ord(name[0]) - ord("a"), int(name[1]) - 1) for name in (a, b)]
    print(f"To get from {a} to {b} takes {moves(start, end)} knight moves.")
