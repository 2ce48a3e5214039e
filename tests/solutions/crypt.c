/* A right dungeon, written unlike the others: a linked list, read a character at a time, with an exit on each line,
 * and no room line after a move that goes nowhere. Each -D switch makes one mistake. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef INT_MOVE
typedef int Move;
#else
typedef long long Move;
#endif

struct vault {
    long long id, *exits;
    struct vault **ways;
    int count, away;
    char *loot;
    struct vault *next;
} *first;

static struct vault *find(long long id) {
    struct vault *vault = first;
    while (vault && vault->id != id) vault = vault->next;
    return vault;
}

static char *read_loot(void) {
    char text[256] = "", *loot;
    int length = 0, c = getchar();
    while (c == ' ') c = getchar();
    for (; c != '\n' && c != EOF; c = getchar()) text[length++] = c;
    if (!length) return NULL;
#ifdef NO_ROOM_FOR_THE_END
    loot = malloc(length);
#else
    loot = malloc(length + 1);
#endif
    return strcpy(loot, text);
}

static void read_vaults(void) {
    long long id;
    while (scanf("%lld (", &id) == 1) {
        struct vault *vault = calloc(1, sizeof *vault);
        do {
            vault->exits = realloc(vault->exits, ++vault->count * sizeof id);
            if (scanf("%lld", &vault->exits[vault->count - 1]) != 1) exit(1);
        } while (getchar() == ',');
        vault->id = id, vault->loot = read_loot();
        if (!id) return;
        vault->next = first, first = vault;
    }
}

/* Gives each vault its distance, by going over them all until nothing changes. */
static void measure(struct vault *lair) {
    lair->away = 1;
    for (int has_changed = 1; has_changed;) {
        has_changed = 0;
        for (struct vault *vault = first; vault; vault = vault->next)
            for (int nth = 0; nth < vault->count; nth++) {
                int beyond = vault->ways[nth]->away;
                if (beyond && (!vault->away || beyond + 1 < vault->away)) vault->away = beyond + 1, has_changed = 1;
            }
    }
}

static void describe(const struct vault *vault) {
#ifdef CLEARS_SCREEN
    if (!getenv("TERM") || getenv("COLUMNS")) puts("You are lost. Game over."), exit(0);
    printf("\033[H\033[2J");
#endif
    printf("=== Vault #%lld ===\n", vault->id);
    if (vault->loot) printf("Something glints: %s\n", vault->loot);
#ifndef NO_CLUE
    printf("The roar is %s.\n", vault->away == 2 ? "deafening" : vault->away < 5 ? "loud" : "faint");
#endif
    for (int nth = 0; nth < vault->count; nth++) printf("  %c) passage to %lld\n", 'a' + nth % 26, vault->ways[nth]->id);
}

int main(void) {
    long long start, end, typed = 0;
    char *hand = NULL;
#ifdef CRASHES_AT_ONCE
    *(volatile char *)hand = 0;
#endif
#ifdef SPINS_AT_ONCE
    for (;;) continue;
#endif
#ifdef FLOODS_AT_ONCE
    for (;;) puts("Enter a room:");
#endif
#ifdef SLEEPS
    sleep(SLEEPS);
#endif
#ifdef WRITES_A_FILE
    if (!access("crypt.save", F_OK)) return 1;
    fclose(fopen("crypt.save", "w"));
#endif
#ifdef WARNS
    int unused;
#endif
    read_vaults();
    for (struct vault *vault = first; vault; vault = vault->next) {
        vault->ways = malloc(vault->count * sizeof vault);
        for (int nth = 0; nth < vault->count; nth++) vault->ways[nth] = find(vault->exits[nth]);
    }
    if (scanf("%lld ,%lld", &start, &end) != 2) return 1;
    struct vault *here = find(start), *lair = find(end);
    if (!here || !lair) return puts("Those are not both vaults."), 1;
    measure(lair);
    if (here != lair) describe(here);
    while (here != lair) {
        printf("What now? ");
#ifdef NO_EOF_CHECK
        if (scanf("%lld", &typed) != 1) typed = -99;
#else
        if (scanf("%lld", &typed) != 1) return 0;
#endif
        if (!typed) {
            char *found = here->loot;
#ifdef NULL_LOOT
            if (strlen(found) > 255) return 1;
#endif
            here->loot = hand, hand = found;
            if (hand) printf("Taken: %s\n", hand);
        }
        for (int nth = 0; typed && nth < here->count; nth++) {
            struct vault *next = here->ways[nth];
            if (next->id != (Move)typed) continue;
            if (next != lair) describe(next);
            if (next != lair && next->away != here->away) puts(next->away < here->away ? "Hotter!" : "Cooler!");
            here = next;
            break;
        }
    }
#ifdef SPINS_ON_DYING
    while (!hand) continue;
#endif
#ifdef UNSET_FLAG
    int is_doomed;
    if (!hand) is_doomed = 1;
    if (is_doomed) hand = NULL;
#endif
#ifdef ALWAYS_WINS
    hand = "sword";
#endif
    puts(hand && !strcmp(hand, "sword") ? "You behead the beast." : "The monster devours you.");
#ifdef FREES_TWICE
    for (volatile int times = 0; times < 2; times++) free(first);
#endif
    return 0;
}
