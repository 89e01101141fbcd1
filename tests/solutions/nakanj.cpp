// Only an old standard allows this: later ones have a std::size.
#include <iostream>
using namespace std;

int size = 64, far[64][64];

int main() {
    for (int a = 0; a < size; a++)
        for (int b = 0; b < size; b++) far[a][b] = a == b ? 0 : abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2 ? 1 : 9;
    for (int via = 0; via < size; via++)
        for (int a = 0; a < size; a++)
            for (int b = 0; b < size; b++) far[a][b] = min(far[a][b], far[a][via] + far[via][b]);
    string from, to;
    for (cin >> from; cin >> from >> to;) cout << far[from[0] * 8 + from[1] - 825][to[0] * 8 + to[1] - 825] << "\n";
}
