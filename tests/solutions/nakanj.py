for _ in range(int(input())):
    start, end = [(ord(file) - 97, int(rank) - 1) for file, rank in input().split()]
    reached, moves = {start}, 0
    while end not in reached:
        leaps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
        reached = {(x + a, y + b) for x, y in reached for a, b in leaps if 0 <= x + a < 8 and 0 <= y + b < 8}
        moves += 1
    print(moves)
