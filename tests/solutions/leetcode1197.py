#!/usr/bin/env python3
# coding: ascii
# 나이트의 이동
class Solution:
    def minKnightMoves(self, x: int, y: int) -> Optional[int]:
        @cache
        def moves(x, y):
            if x + y in (0, 2):
                return x + y
            return 1 + min(moves(abs(x - 1), abs(y - 2)), moves(abs(x - 2), abs(y - 1)))

        print("a debugging line")
        return moves(abs(x), abs(y))
