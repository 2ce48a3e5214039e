/* A solution to the rider race, for testing the referee: race VOICE [FAULT] */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *PIECES[] = {"BLANKET", "SADDLE", "JACKET", "HARNESS", "GOGGLES", "HELMET"};
static const char *SLIPS[] = {"Fleece Blanket", "Sadle", "Leather Jacket", "Flight Harnes", "Gogles", "Helmet"};
static const char *voice, *fault;
static int riders[6][6];
static char names[6][20];

static int speaks(const char *name) { return !strcmp(voice, name); }
static int has(const char *name) { return !strcmp(fault, name); }
static const char *name_of(int piece) { return (speaks("typos") ? SLIPS : PIECES)[piece]; }

static int count(const int *gear) {
    int held = 0;
    for (int piece = 0; piece < 6; piece++) held += gear[piece];
    return held;
}

static int ask(void) {
    int answer;
    if (scanf("%d", &answer) != 1) exit(0);
    return answer;
}

/* Computes for a while. To the referee, a busy machine looks the same. */
static void dawdle(void) {
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 50;) continue;
}

static void list(int number, int piece) {
    if (speaks("chatty")) printf("%s (%d)\n", name_of(piece), number);
    else printf(speaks("typos") ? "\t(%d) %s\n" : "%d. %s\n", number, name_of(piece));
}

static void chat(const char *line) {
    if (speaks("chatty")) puts(line);
}

static void wait_for_enter(void) {
    printf("Press Enter to continue...");
    for (int ends = 0, key; ends < 2; ends += key == '\n')
        if ((key = getchar()) == EOF) exit(0);
}

static void caught(int *gear) {
    puts(speaks("typos") ? "Youve been cuaght!" : "You've been caught!");
    if (!count(gear) && !has("asks-anyway")) return (void)puts("There is no equipment for you to lose. Lucky you, sort of.");
    if (has("crashes") && gear[5]) raise(SIGSEGV);
    puts(speaks("chatty") ? "Pick something to give back:" : "Which piece would you like to lose?");
    int line = 0;
    for (int piece = 0; piece < 6; piece++) {
        int is_under = (piece == 0 && gear[1] && !has("offers-blanket")) || (piece == 2 && gear[3] && !has("offers-jacket"));
        if (gear[piece] && !is_under && !(has("hides-helmet") && piece == 5)) list(has("counts-lines") ? ++line : piece, piece);
    }
    if (has("offers-blanket-late") && gear[0] && gear[1]) dawdle(), list(0, 0);
    if (speaks("names")) printf("Your choice: ");
    int choice = ask();
    printf("You have selected the %s to discard.\n", name_of(choice));
    chat("Better luck next turn!");
    if (!has("keeps-discard")) gear[choice] = 0;
}

static void found(const char *name, int *gear, int piece) {
    int lacks = (piece == 1 && !gear[0] && !has("free-saddle")) || (piece == 3 && !gear[has("wrong-jacket") ? 0 : 2]);
    printf("%s, you found a %s.\n", name, name_of(piece));
    if (gear[piece] && !has("gains-twice")) puts(speaks("typos") ? "You alredy have that." : "You already have that item.");
    else if (lacks) printf("Sorry, you can't obtain %s.\n", name_of(piece));
    else printf("Congrats, you now have a %s.\n", name_of(piece)), gear[piece] = 1;
    chat("One step closer to being the first dragon rider!");
    static int has_paused;
    if (has("pauses") && !has_paused++) usleep(400000);
}

int main(int argc, char **argv) {
    voice = argv[1], fault = argc > 2 ? argv[2] : "";
    if (has("holds-output")) setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    if (speaks("riddles")) return puts("Wie viele?"), ask(), puts("Los!"), ask();
    printf("How many people will be trying to gain equipment from the equipment shed?%s", speaks("plain") ? "\n" : " ");
    int seats = ask();
    while (speaks("chatty") && seats < 2) printf("Please enter a number from 2 to 6: "), seats = ask();
    /* The dice are repeatable. With no seed at all, every race has the same rolls. */
    if (!speaks("typos")) srand(seats);
    for (int rider = 0; rider < seats; rider++) {
        sprintf(names[rider], "Rider %d", rider + !has("from-zero"));
        if (!speaks("names") && !speaks("chatty")) continue;
        printf(speaks("names") ? "Name of rider %d: " : "Who is rider %d? ", rider + 1);
        if (scanf("%19s", names[rider]) != 1) return 0;
    }
    for (int rider = 0, turn = 1;; turn++) {
        int *gear = riders[has("shared-row") ? 0 : rider];
        if (speaks("chatty")) printf("--- Turn %d ---\n", turn);
        /* Python's input() prompts on standard error. */
        fprintf(speaks("names") ? stderr : stdout, "%s, it is your turn.%sEnter 0 to look for an item.%s", names[rider], speaks("typos") ? "\n" : " ", speaks("plain") ? "\n" : " ");
        ask();
        while (has("floods")) puts("again");
        int roll = rand() % (has("six-sides") ? 6 : 7);
        if (roll == 6) caught(gear);
        else found(names[rider], gear, roll);
        printf("%s, here is what you currently have:\n\n", names[rider]);
        for (int piece = 0; piece < 6; piece++)
            if (gear[piece]) list(piece, piece);
        chat("Here is what you still need:");
        for (int piece = 0; piece < 6; piece++)
            if (!gear[piece]) chat(name_of(piece));
        if (speaks("chatty")) wait_for_enter();
        if (count(gear) == 6 - has("five-wins") && !(has("ends-late") && rider < seats - 1)) {
            printf("\nCongratulations %s, you are the first dragon rider!\n", names[has("wrong-winner") ? 0 : rider]);
            return 0;
        }
        if (!(has("rolls-again") && roll == 6)) rider = (rider + 1) % seats;
    }
}
