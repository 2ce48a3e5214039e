/* A right race, written unlike the others: its lists are on one line, it seeds its dice before every roll, and it
 * sleeps for effect. Each -D switch makes one mistake. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifndef FIRST
#define FIRST 0
#endif

static const char *GEAR[] = {"Blanket", "Saddle", "Jacket", "Harness", "Goggles", "Helmet"};

static int ask(void) {
    int answer;
    if (scanf("%d", &answer) != 1) exit(0);
    return answer;
}

static void show(int piece) {
#ifdef BARE_LIST
    printf(" %s", GEAR[piece]);
#else
    printf(" [%d] %s", piece + FIRST, GEAR[piece]);
#endif
}

static void give_back(int *own) {
    printf("Choose one to give back:");
    for (int piece = 0; piece < 6; piece++)
        if (own[piece] && !(piece % 2 == 0 && piece < 4 && own[piece + 1])) show(piece);
    printf("\n> ");
    int piece = ask() - FIRST;
#ifdef CRASHES_ON_A_DISCARD
    own = NULL;
#endif
    own[piece] = 0;
#ifndef SILENT_DISCARD
    printf("Back goes the %s.\n", GEAR[piece]);
#endif
}

int main(void) {
    int owned[6][6] = {{0}}, held = 0, player = -1;
    printf("Number of players: ");
    int players = ask();
    while (held < 6) {
        int *own = owned[player = (player + 1) % players];
#ifdef PROMPT_NUMBER
        printf("\n*** Player 1's turn! Press 0 to search. ");
#else
        printf("\n*** Player %d's turn! Press 0 to search. ", player + 1);
#endif
        ask();
        puts("Sneaking...");
        sleep(1);
        srand(time(NULL));
        int roll = rand() % 7;
#ifdef READS_PAST_THE_ROW
        held = owned[5][roll];
#endif
#ifdef NAMES_PIECE_6
        if (roll == 6 && held > 4) puts(GEAR[roll]), abort();
#endif
        if (roll == 6) {
            puts("Busted!");
            if (own[0] + own[2] + own[4] + own[5]) give_back(own);
        } else if (own[roll]) printf("A duplicate %s. Too bad.\n", GEAR[roll]);
        else if (roll % 2 && roll < 4 && !own[roll - 1]) printf("You find the %s, but cannot use it yet.\n", GEAR[roll]);
        else own[roll] = 1, printf("%s obtained!\n", GEAR[roll]);
        held = own[0] + own[1] + own[2] + own[3] + own[4] + own[5];
#ifndef NO_LIST
        printf("Inventory:");
        for (int piece = 0; piece < 6; piece++)
            if (own[piece]) show(piece);
        puts("");
#endif
    }
    printf("Player %d wins!\n", player + 1);
    return 0;
}
