#define int long long
class Solution {
  public:
    signed minStepToReachTarget(vector<signed> &knightPos, vector<signed> &targetPos, signed n) {
        cout << "a debugging line" << endl;
        vector far(n + 1, vector<int>(n + 1, -1));
        queue<pair<int, int>> waiting({{knightPos[0], knightPos[1]}});
        far[knightPos[0]][knightPos[1]] = 0;
        for (; !waiting.empty(); waiting.pop()) {
            auto [x, y] = waiting.front();
            for (int a = max(1LL, x - 2); a <= min<int>(n, x + 2); a++)
                for (int b = max(1LL, y - 2); b <= min<int>(n, y + 2); b++)
                    if (abs((a - x) * (b - y)) == 2 && far[a][b] < 0) far[a][b] = far[x][y] + 1, waiting.push({a, b});
        }
        return far[targetPos[0]][targetPos[1]];
    }
};

// int main() { cout << Solution().minStepToReachTarget(...); }
