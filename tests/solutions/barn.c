/* A right race that talks of other pieces than the one in play. Each -D switch adds a habit or a mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifndef SIDES
#define SIDES 7
#endif
#ifndef FINDER
#define FINDER r + 1
#endif
#ifndef GAINED
#define GAINED d
#endif
#ifndef REFUSED
#define REFUSED d
#endif
const char *N[] = {"BLANKET", "SADDLE", "JACKET", "HARNESS", "GOGGLES", "HELMET"};
int g[6][6];
static int count(int *h) { int n = 0; for (int i = 0; i < 6; i++) n += h[i]; return n; }
int main(void) {
    int n, x;
    srand(time(0));
    puts("How many riders?");
    if (scanf("%d", &n) != 1) return 0;
    for (int r = 0;; r = (r + 1) % n) {
        int *h = g[r], d = rand() % SIDES;
        printf("Rider %d, your turn: type 0.\n", r + 1);
        if (scanf("%d", &x) != 1) return 0;
        if (d < 6) {
            printf("Rider %d, you found a %s.\n", FINDER, N[d]);
            if (h[d]) puts("You already have it.");
            else if (d == 1 && !h[0]) puts("Sorry, you can't obtain that without a BLANKET.");
            else if (d == 3 && !h[2]) printf("Sorry, you can't obtain %s.\n", N[REFUSED]);
            else if (h[d] = 1, d == 0) puts("You now have somewhere to put a SADDLE.");
            else printf("Congrats, you now have a %s.\n", N[GAINED]);
        } else if (puts("Caught!"), !count(h)) puts("Nothing to lose.");
        else {
            puts("Which will you lose?");
            for (int i = 0; i < 6; i++) if (h[i] && !((i == 0 || i == 2) && h[i + 1])) printf("%d. %s\n", i, N[i]);
            if (scanf("%d", &x) != 1) return 0;
            h[x] = 0;
            printf("You discard the %s.\n", N[x]);
        }
        printf("Rider %d has:\n\n", r + 1);
        for (int i = 0; i < 6; i++)
            if (h[i]) printf("%d. %s%s%s\n", i, i == 5 ? "A dented " : "", N[i], i == 1 ? ", on its blanket" : "");
        if (!count(h)) puts("Nothing, not even a blanket.");
        if (h[0] && !h[1]) puts("Now look for a SADDLE!");
#ifdef WISH
        if (!count(h)) puts("Wish list: 0. BLANKET");
#endif
        if (count(h) == 6) return printf("Congratulations Rider %d, you win!\n", r + 1), 0;
    }
}
