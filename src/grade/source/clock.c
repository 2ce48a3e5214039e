/* Linked into each program that the grader compiles, in place of the C library's clock. Dice that are seeded from
 * the time are then the same on any machine, and a pause takes no time. The functions are weak, so a student's own
 * function of the same name wins. */
#include <stdlib.h>

#define WEAK __attribute__((weak))

/* A second passes at each look, as it would while a person played. That also ends a loop that waits on the clock. */
static long seconds(void) {
    static long looks;
    const char *seed = getenv("GRADER_CLOCK");
    return (seed ? atol(seed) : 0) * 1009 + looks++;
}

WEAK long time(long *copy) {
    long now = 1700000000 + seconds();
    if (copy) *copy = now;
    return now;
}

WEAK long clock(void) { return seconds() * 1000000; }
WEAK unsigned sleep(unsigned length) { return (void)length, 0; }
WEAK int usleep(unsigned length) { return (void)length, 0; }
WEAK int nanosleep(const void *length, void *left) { return (void)length, (void)left, 0; }
