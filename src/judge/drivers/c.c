// Feeds a C or C++ function the cases of a judge's input. The compiler is given KNIGHT_CALL, and
// KNIGHT_IS_GFG as 0 or 1.

// LeetCode and GeeksforGeeks include these before a solution.
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
#include <unistd.h>

#ifdef __cplusplus
// GeeksforGeeks has given a square both as a vector and as an array.
struct KnightSquare : vector<int> {
    using vector<int>::vector;
    operator int *() { return data(); }
};
#else
typedef int KnightSquare[2];
#endif

static long long knight_answer(const int *numbers);

// This comes before the solution, whose macros and names could change it.
int main(void) {
    FILE *answers = fdopen(dup(1), "w");
    dup2(2, 1);
    int numbers[5] = {0};
    const int count = KNIGHT_IS_GFG ? 5 : 2;
    if (KNIGHT_IS_GFG) scanf("%*d");
    for (;;) {
        for (int at = 0; at < count; at++) {
            scanf("%*[^0-9-]");
            if (scanf("%d", &numbers[at]) != 1) return 0;
        }
        fprintf(answers, "%lld\n", knight_answer(numbers));
        fflush(answers);
    }
}

#define main knight_own_main
#ifdef __cplusplus
#include "knight_solution.cpp"
#else
#include "knight_solution.c"
#endif

#ifdef KNIGHT_CALL
// `#define int long long` is common.
#undef int
static long long knight_answer(const int *numbers) {
    int x = numbers[0], y = numbers[1], n = numbers[0];
    KnightSquare knightPos = {numbers[1], numbers[2]}, targetPos = {numbers[3], numbers[4]};
    return KNIGHT_CALL;
}
#endif
