/* A right dungeon whose clues to the distance speak of warmth. Each -D switch adds a habit or a mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define N 4000
#ifdef CLOSER
#define WARMER "Closer..."
#define COLDER "Further..."
#else
#define WARMER "Warmer..."
#define COLDER "Colder..."
#endif
static long long id[N], edge[40000];
static int first[N + 1], n, m, to[40000];
static char item[N][256], held[256], line[100000];
static int find(long long x) { for (int i = 0; i < n; i++) if (id[i] == x) return i; return -1; }
static int far(int a, int b) {
    static int d[N], q[N]; int h = 0, t = 0;
    for (int i = 0; i < n; i++) d[i] = N;
    d[a] = 0; q[t++] = a;
    while (h < t) { int u = q[h++]; for (int e = first[u]; e < first[u + 1]; e++) if (to[e] >= 0 && d[to[e]] == N) { d[to[e]] = d[u] + 1; q[t++] = to[e]; } }
    return d[b];
}
int main(void) {
    long long a, b; int p, g, d;
    while (fgets(line, sizeof line, stdin) && (a = atoll(line))) {
        char *s = strchr(line, '(');
        id[n] = a;
        do edge[m++] = strtoll(s + 1, &s, 10); while (*s == ',');
        sscanf(s + 1, " %255[^\n]", item[n]);
        first[++n] = m;
    }
    for (int e = 0; e < m; e++) to[e] = find(edge[e]);
    if (scanf("%lld ,%lld", &a, &b) != 2 || (p = find(a)) < 0 || (g = find(b)) < 0) return puts("No such room."), 1;
    for (d = far(p, g); p != g;) {
        puts(d == 1 ? "The walls glow red." : d == 2 ? "The air feels warmer here." : d < 5 ? "It is colder than a tomb." : "All is quiet.");
        printf("You are in room %lld.\n", id[p]);
        if (*item[p]) printf("You spot a %s.\n", item[p]);
        if (scanf("%lld", &a) != 1) return 0;
        if (!a) strcpy(line, held), strcpy(held, item[p]), strcpy(item[p], line);
        for (int e = first[p]; e < first[p + 1]; e++) if (edge[e] == a && to[e] >= 0) {
            int was = far(p, g), now = far(p = to[e], g);
#ifndef STALE
            d = now;
#endif
#ifdef INVERTED
            was = -was, now = -now;
#endif
#ifdef NO_ELSE
            if (now < was) puts(COLDER);
#endif
            if (p != g) printf("%s", now < was ? WARMER : now > was ? COLDER : "No change.");
#ifndef ONE_LINE
            puts("");
#endif
            break;
        }
    }
    puts(strcmp(held, "sword") ? "You are dead." : "You win!");
    return 0;
}
