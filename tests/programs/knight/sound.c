#include <stdio.h>
#include <stdlib.h>

int R, C, seen[9][9], down[] = {1, 2, 2, 1, -1, -2, -2, -1}, right[] = {2, 1, -1, -2, -2, -1, 1, 2};

int go(int r, int c, int n) {
    int i;
    if (r < 0 || c < 0 || r >= R || c >= C || seen[r][c]) return 0;
    seen[r][c] = n;
    for (i = 0; i < 8; i++) if (n == R * C || go(r + down[i], c + right[i], n + 1)) return 1;
    return seen[r][c] = 0;
}

int main() {
    scanf("%d %d", &R, &C);
    int found = go(0, 0, 1), i;
    for (i = 0; found && i < R * C; i++) printf(i % C + 1 < C ? "%3d" : "%3d\n", seen[i / C][i % C]);
    if (!found) puts("No tour.");
    return 0; }
