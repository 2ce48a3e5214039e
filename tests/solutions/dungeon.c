/* A solution to the dungeon, for testing the grader: dungeon VOICE [FAULT]
 * A voice is one way of wording the game, and of settling what the assignment leaves open. */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    long long id, *exits;
    int count, seen;
    char item[256];
} Room;

static Room *rooms;
static int total;
static char held[256];
static const char *voice, *fault;

static int speaks(const char *name) { return !strcmp(voice, name); }
static int has(const char *name) { return !strcmp(fault, name); }

static long long id_of(long long written) {
    return has("int-ids") ? (int)written : has("unsigned-ids") ? llabs(written) : written;
}

static Room *find(long long id) {
    if (has("by-position") && id > 0 && id < 100) return id <= total ? &rooms[id - 1] : NULL;
    for (int nth = 0; nth < total; nth++)
        if (rooms[nth].id == id) return &rooms[nth];
    return NULL;
}

static int lists(const Room *room, long long id) {
    for (int nth = 0; nth < room->count; nth++)
        if (room->exits[nth] == id) return 1;
    return 0;
}

static void read_rooms(void) {
    char *line = NULL, *at;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        Room room = {.id = id_of(strtoll(line, &at, 10))};
        if (!room.id) break;
        at = strchr(at, '(');
        do {
            long long exit = id_of(strtoll(at + 1, &at, 10));
            if (has("ten-exits") && room.count == 10) continue;
            room.exits = realloc(room.exits, (room.count + 1) * sizeof exit);
            room.exits[room.count++] = exit;
        } while (*at == ',');
        sscanf(at + 1, has("one-word") ? " %255s" : has("short-item") ? " %254[^\n]" : " %255[^\n]", room.item);
        if ((has("2000-rooms") && total == 2000) || (has("ten-rooms") && total == 10)) raise(SIGSEGV);
        rooms = realloc(rooms, (total + 1) * sizeof room);
        rooms[total++] = room;
    }
    free(line);
}

static int first_way(Room *room, const Room *dragon) {
    if (room == dragon) return 0;
    room->seen = 1;
    for (int nth = 0; nth < room->count; nth++) {
        Room *next = find(room->exits[nth]);
        int rest = next && !next->seen ? first_way(next, dragon) : -1;
        if (rest >= 0) return rest + 1;
    }
    return -1;
}

static int distance(Room *from, Room *dragon) {
    if (!dragon) return -1;
    if (has("from-dragon") && from != dragon) {
        Room *player = from;
        from = dragon, dragon = player;
    }
    for (int nth = 0; nth < total; nth++) rooms[nth].seen = 0;
    if (has("depth-first")) return first_way(from, dragon);
    Room **queue = malloc(total * sizeof *queue);
    int head = 0, tail = 1;
    queue[0] = from, from->seen = 1;
    while (head < tail && !dragon->seen) {
        Room *room = queue[head++];
        for (int nth = 0; nth < room->count; nth++) {
            Room *next = find(room->exits[nth]);
            if (next && !next->seen) next->seen = room->seen + 1, queue[tail++] = next;
        }
    }
    free(queue);
    return dragon->seen - 1;
}

static void say_room(const Room *room, int away) {
    if (speaks("terse")) printf("\033[1mRoom %lld\033[0m\nDistance: %d\nItem: %s\nHolding: %s\nExits:", room->id, away, room->item, held);
    else if (speaks("typos")) printf("Your in rom #%lld%s%s. neerby rooms", room->id, *room->item ? " and see a " : "", room->item);
    else if (speaks("story")) printf("You stand in chamber %lld of %d.\n%s%sDoors lead to chamber", room->id, total, room->item, *room->item ? " lies here.\n" : "");
    else if (speaks("prompt")) return (void)printf("%s%sRoom %lld (%d to go)", room->item, *room->item ? " lies here.\n" : "", room->id, away);
    else if (speaks("riddles")) printf("The walls are damp.");
    else printf("You are in room %lld%s%s. Nearby are rooms", room->id, *room->item ? ", on the ground is a " : "", room->item);
    for (int nth = has("hides-exit"); nth < room->count && !speaks("riddles"); nth++) printf(" %lld", room->exits[nth]);
    puts(has("extra-exit") ? " 0" : "");
    if (away == 1 && !speaks("terse")) puts(speaks("story") ? "It is warmer than a sauna, and victory or death is near." : "It is hot.");
}

static void say_warmth(int before, int after) {
    int warmer = (after < before) != has("inverted");
    if (speaks("typos")) puts(warmer ? "your geting wamer" : "your geting coldr");
    else if (after == before) fputs(speaks("plain") ? "You're neither warmer nor colder.\n" : "", stdout);
    else if (speaks("terse")) puts(warmer ? "CLOSER" : "FURTHER");
    else puts(warmer ? "You’re getting warmer!" : "You’re getting colder!");
}

static void swap(Room *room) {
    char found[256];
    strcpy(found, room->item);
    if (has("no-pick-up")) return;
    if (has("no-drop") && !*found) return;
    if (has("no-swap") && *found && *held) return;
    if (has("null-item") && !*found && !*held) raise(SIGSEGV);
    if (*found) printf("You pick up the %s.\n", found);
    if (!(has("item-stays") && *found)) strcpy(room->item, has("swap-loses") && *found ? "" : held);
    strcpy(held, found);
}

static void meet(const Room *room) {
    int wins = has("prefix") ? !strncmp(held, "sword", 5) : has("any-item") ? *held : !strcmp(held, "sword");
    wins |= has("floor-sword") && !strcmp(room->item, "sword");
    if (speaks("terse")) puts(wins ? "The dragon is dead. Game over." : "The dragon eats you. Game over.");
    else if (speaks("typos")) puts(wins ? "YOU WON" : "your dead, you loose");
    else if (speaks("story")) printf("You stand in chamber %lld of %d.\n%s\n", room->id, total, wins ? "You have slain the dragon!" : "You have been eaten.");
    else if (speaks("prompt")) puts(wins ? "Dragon killed." : "Player was killed by the dragon.");
    else puts(wins ? "You win!" : "You are dead.");
    if (!has("plays-on") && !has("plays-on-unseen")) exit(speaks("terse") && !wins);
}

/* Starts a process outside this one's group, and returns once that has added its id to the file. */
static void start_daemon(const char *path) {
    int ends[2];
    char byte;
    if (pipe(ends)) exit(1);
    if (!fork()) {
        FILE *note = fopen(path, "a");
        setsid();
        fprintf(note, "%d\n", getpid());
        fclose(note);
        close(ends[1]);
        sleep(3600);
        exit(0);
    }
    close(ends[1]);
    if (read(ends[0], &byte, 1)) exit(1);
}

int main(int argc, char **argv) {
    long long start, lair, move = 0;
    voice = argv[1], fault = argc > 2 ? argv[2] : "";
    if (has("daemon")) start_daemon(argv[3]);
    while (has("slow") && clock() < CLOCKS_PER_SEC / 2) continue;
    if (speaks("story")) puts("Get warmer, not colder. Find the sword or you die!");
    read_rooms();
    for (;;) {
        if (scanf("%lld , %lld", &start, &lair) != 2) return 1;
        if (has("dragon-first")) move = start, start = lair, lair = move;
        if (has("unchecked-dragon") ? !!find(id_of(start)) : find(id_of(start)) && find(id_of(lair))) break;
        if (has("unchecked-start") && !find(id_of(start))) raise(SIGSEGV);
        printf("Cannot start in room %lld with the dragon in room %lld.\n", start, lair);
        if (!speaks("story")) return 1;
    }
    Room *room = find(id_of(start)), *dragon = find(id_of(lair));
    if (room == dragon && !has("safe-start")) meet(room);
    int away = distance(room, dragon);
    say_room(room, away);
    for (;;) {
        fputs(speaks("terse") ? "Move (0 to pick up): " : speaks("story") ? "" : "> ", stdout);
        if (scanf("%lld", &move) != 1 && !has("floods")) {
            if (has("hangs")) pause();
            if (has("escapes")) fputs("\033]0;title\007\033[2J\302\233\342\200\256boom\n", stdout), abort();
            return 0;
        }
        Room *next = find(move = id_of(move));
        int may_go = next && (lists(room, move) || has("teleports") || (has("two-way") && lists(next, room->id)));
        if (!move) {
            swap(room);
            if (!speaks("terse")) say_room(room, away);
        } else if (!may_go || (has("no-loops") && next == room)) {
            printf(speaks("terse") ? "Room %lld is not next door\n" : "You can't get to room %lld from here.\n", move);
            if (speaks("typos")) return 0;
            if (speaks("plain")) say_room(room, away);
        } else {
            int before = away, room_first = speaks("typos") || (speaks("story") && *next->item);
            away = distance(room = next, dragon);
            if (room == dragon) meet(room);
            if (room == dragon && has("plays-on-unseen")) continue;
            if (room_first) say_room(room, away);
            say_warmth(before, away);
            if (!room_first) say_room(room, away);
        }
    }
}
