"""A plain right solution for each judge, as a student would write it. Its argument is the format."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
Point = tuple[int, int]


def search(size: Point, start: Point, end: Point | None = None, rows: list[str] | None = None) -> list[list[int]]:
    """The moves to each square, as far as the end. Coordinates count from 0."""
    moves = [[-1] * size[1] for _ in range(size[0])]
    moves[start[0]][start[1]] = 0
    queue = deque([start])
    while queue and queue[0] != end:
        x, y = queue.popleft()
        for dx, dy in LEAPS:
            a, b = x + dx, y + dy
            if 0 <= a < size[0] and 0 <= b < size[1] and moves[a][b] < 0 and not (rows and rows[a][b] == "#"):
                moves[a][b] = moves[x][y] + 1
                queue.append((a, b))
    return moves


def between(size: Point, start: Point, end: Point, rows: list[str] | None = None) -> int:
    return search(size, start, end, rows)[end[0]][end[1]]


def from_corner(x: int, y: int) -> int:
    least = max((max(x, y) + 1) // 2, (x + y + 2) // 3)
    return {(1, 0): 3, (0, 1): 3, (1, 1): 4, (2, 2): 4}.get((x, y), least + (least + x + y) % 2)


def square(name: str) -> Point:
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def cases(items: list, width: int) -> list:
    return [items[at : at + width] for at in range(0, len(items), width)]


judge = sys.argv[1]
words = sys.stdin.read().replace(",", " ").split()
numbers = [int(word) for word in words if word.lstrip("-").isdigit()]
if judge in ("uva439", "nakanj"):
    for start, end in cases(words[len(numbers) :], 2):
        moves = between((8, 8), square(start), square(end))
        print(f"To get from {start} to {end} takes {moves} knight moves." if judge == "uva439" else moves)
elif judge in ("poj1915", "gfg"):
    first = int(judge == "gfg")
    for n, x, y, a, b in cases(numbers[1:], 5):
        print(between((n, n), (x - first, y - first), (a - first, b - first)))
elif judge == "grasshopper":
    for n, m, x, y, a, b in cases(numbers, 6):
        moves = between((n, m), (x - 1, y - 1), (a - 1, b - 1))
        print("impossible" if moves < 0 else moves)
elif judge == "knightjump":
    n, rows = numbers[0], words[1:]
    print(between((n, n), divmod("".join(rows).index("K"), n), (0, 0), rows))
elif judge in ("luogu1443", "cses3217"):
    n, m, x, y = numbers if judge == "luogu1443" else numbers * 2 + [1, 1]
    for row in search((n, m), (x - 1, y - 1)):
        print(*row)
elif judge == "cses3218":
    for x, y in cases(numbers[1:], 2):
        print(from_corner(x - 1, y - 1))
elif judge == "leetcode1197":
    for x, y in cases(numbers, 2):
        print(between((abs(x) + 5, abs(y) + 5), (2, 2), (abs(x) + 2, abs(y) + 2)))
elif judge == "ccc10j5":
    x, y, a, b = numbers
    print(between((8, 8), (x - 1, y - 1), (a - 1, b - 1)))
