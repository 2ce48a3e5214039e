/* Linked into each program that the grader compiles. It makes a grading the same on any machine, does what Windows
 * would where students rely on that, and tells the grader of what it cannot see.
 *
 * A weak function stands in for the C library's, and a student's own of the same name wins. A `__wrap_` function is
 * called in place of the library's, which is then `__real_`. The grader finds their names in this file. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

#define WEAK __attribute__((weak))

/* See signs.rs. It uses writev, as a student may have a `write` of their own. */
void grader_tell(const char *sign, const char *deed, const char *thing) {
    char text[300];
    int kept = errno;
    struct iovec all = {text, snprintf(text, sizeof text, "\033]grader;%s;%s%.200s\a", sign, deed, thing)};
    if (writev(2, &all, 1)) errno = kept;
}

#define TELL_ONCE(sign) \
    do { \
        static int has_told; \
        if (!has_told++) grader_tell(sign, "", ""); \
    } while (0)

/* ---- The clock and the dice ---- */

/* Which race this is. */
static long dice(void) {
    const char *seed = getenv("GRADER_DICE");
    return seed ? atol(seed) : 0;
}

/* A second passes at each look, as it would while a person played. That also ends a loop that waits on the clock. */
static long seconds(void) {
    static long looks;
    return dice() * 1009 + looks++;
}

WEAK long time(long *copy) {
    long now = 1700000000 + seconds();
    if (copy) *copy = now;
    return now;
}

WEAK long clock(void) { return seconds() * 1000000; }
WEAK unsigned sleep(unsigned length) { return 0; }
WEAK int usleep(unsigned length) { return 0; }
WEAK int nanosleep(const void *length, void *left) { return 0; }

/* Each race has dice of its own, whatever the first seed is. The same seed again gives the same rolls again. */
static unsigned long long seeds_apart, rolls;
static int is_seeded, has_rolled;

static void seed_dice(unsigned seed) {
    static unsigned first;
    if (has_rolled) TELL_ONCE("seeded-again");
    if (!is_seeded) first = seed;
    is_seeded = 1, seeds_apart = seed - first, rolls = 0;
}

/* This is SplitMix64, cut to the 15 bits that Windows gives. */
static int roll(void) {
    unsigned long long bits = (((unsigned long long)dice() << 48) + (seeds_apart << 24) + ++rolls) * 0x9e3779b97f4a7c15;
    if (!is_seeded) TELL_ONCE("unseeded");
    has_rolled = 1;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    return (bits ^ bits >> 27) * 0x94d049bb133111eb >> 49;
}

WEAK void srand(unsigned seed) { seed_dice(seed); }
WEAK void srandom(unsigned seed) { seed_dice(seed); }
WEAK int rand(void) { return roll(); }
WEAK long random(void) { return roll(); }

#ifdef __linux__
/* ---- Windows's habits ---- */

/* Drops the rest of a line that has been read in part. A person would not have typed the lines after it yet. */
static void drop_pending_input(void) {
#ifdef __GLIBC__
    const char *next = stdin->_IO_read_ptr;
    int is_pending = next < stdin->_IO_read_end && (*next == '\n' || (next > stdin->_IO_read_base && next[-1] != '\n'));
    if (!is_pending || getenv("GRADER_KEEPS_INPUT")) return;
    TELL_ONCE("flushed-input");
    for (int c = 0; c != '\n' && c != EOF;) c = getchar();
#endif
}

int __real_fflush(FILE *), __real_system(const char *);
void __real_rewind(FILE *);

int __wrap_fflush(FILE *file) { return file == stdin ? drop_pending_input(), 0 : __real_fflush(file); }
void __wrap_rewind(FILE *file) { file == stdin ? drop_pending_input() : __real_rewind(file); }

/* These commands only dress the screen or pass the time. */
int __wrap_system(const char *command) {
    static const char *const idle[] = {"cls", "clear", "color", "title", "mode", "chcp", "pause", "sleep", "timeout"};
    for (unsigned nth = 0; command && nth < sizeof idle / sizeof *idle; nth++) {
        size_t length = strlen(idle[nth]);
        if (!strncasecmp(command, idle[nth], length) && strchr(" >", command[length])) return 0;
    }
    return __real_system(command);
}

/* ---- Walls. The kernel does the refusing, and these only tell of it. ---- */

/* Arguments and results are passed on as whole registers, so that one form serves every function. */
#define WATCH(name, deed, thing) \
    long __real_##name(long, long, long, long, long, long, long); \
    long __wrap_##name(long first, long second, long c, long d, long e, long f, long g) { \
        int before = errno; \
        long result = (errno = 0, __real_##name(first, second, c, d, e, f, g)); \
        if (errno == EACCES || errno == EPERM || errno == EXDEV || errno == ENXIO) \
            grader_tell("refused", deed, (const char *)thing); \
        if (!errno) errno = before; \
        return result; \
    }

WATCH(fopen, "open ", first)
WATCH(fopen64, "open ", first)
WATCH(freopen, "open ", first)
WATCH(open, "open ", first)
WATCH(open64, "open ", first)
WATCH(openat, "open ", second)
WATCH(creat, "make ", first)
WATCH(mkdir, "make ", first)
WATCH(mkdirat, "make ", second)
WATCH(mkstemp, "make ", first)
WATCH(mkdtemp, "make ", first)
WATCH(mkfifo, "make ", first)
WATCH(opendir, "list ", first)
WATCH(scandir, "list ", first)
WATCH(remove, "delete ", first)
WATCH(unlink, "delete ", first)
WATCH(unlinkat, "delete ", second)
WATCH(rmdir, "delete ", first)
WATCH(rename, "move ", first)
WATCH(renameat, "move ", second)
WATCH(link, "link to ", first)
WATCH(symlink, "make ", second)
WATCH(truncate, "empty ", first)
WATCH(chmod, "change the permissions of ", first)
WATCH(fchmod, "change the permissions of a file", "")
WATCH(chown, "change the owner of ", first)
WATCH(utime, "change the date of ", first)
WATCH(utimes, "change the date of ", first)
WATCH(socket, "use the network", "")
WATCH(syscall, "make a system call of its own", "")

/* The C library's is in /tmp, whatever $TMPDIR says. A compiled program runs in its own folder. */
WEAK FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int file = __real_mkstemp((long)name, 0, 0, 0, 0, 0, 0);
    if (file < 0) return NULL;
    __real_remove((long)name, 0, 0, 0, 0, 0, 0);
    return fdopen(file, "w+");
}

/* Where the C library's debugging files are installed, the sanitizers would spend most of each report reading them. */
WEAK int open(const char *path, int flags, unsigned mode) {
    if (!strncmp(path, "/usr/lib/debug/", 15)) return errno = ENOENT, -1;
    return __real_open64((long)path, flags, mode, 0, 0, 0, 0);
}
#endif
