/* The functions that Windows's C library has and Linux's lacks. Each is weak, so a student's own version wins. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

void grader_tell(const char *sign, const char *deed, const char *thing);

/* ---- Keys. These read the keyboard, so they take nothing from input that is piped in, or that scanf has read. ---- */

static int read_key(void) {
    char line[256];
    struct iovec all = {line, sizeof line};
    if (!isatty(0)) return '\r';
    fflush(stdout);
    grader_tell("key", "", "");
    return readv(0, &all, 1) > 0 && *line != '\n' ? *line : '\r';
}

WEAK int getch(void) { return read_key(); }
WEAK int _getch(void) { return read_key(); }
WEAK int getche(void) { return read_key(); }
WEAK int _getche(void) { return read_key(); }
WEAK int putch(int c) { return putchar(c); }

/* By turns, so that a loop that waits for a key ends, and so does one that throws keys away. */
static int looks;
WEAK int kbhit(void) { return looks++ % 2; }
WEAK int _kbhit(void) { return looks++ % 2; }

WEAK int clrscr(void) { return 0; }
WEAK int Sleep(void) { return 0; }
WEAK int _sleep(void) { return 0; }
WEAK int _flushall(void) { return fflush(stdin), fflush(NULL); }

/* ---- Reading ---- */

enum { MOST_TARGETS = 12 };
#define ALL_OF(t) t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11]

/* Takes the addresses from the arguments of a scanf_s, which has a size after each %s, %c and %[. */
static void take_targets(const char *format, va_list arguments, void **targets) {
    for (int count = 0; count < MOST_TARGETS && (format = strchr(format, '%'));) {
        int is_stored = *++format != '*' && *format != '%';
        format += strspn(format, "*0123456789hljztL");
        if (!*format) return;
        if (is_stored) targets[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("sc[", *format)) va_arg(arguments, unsigned);
        format++;
    }
}

#define SCAN(call) \
    void *targets[MOST_TARGETS] = {0}; \
    va_list arguments; \
    va_start(arguments, format); \
    take_targets(format, arguments, targets); \
    va_end(arguments); \
    return call

WEAK int scanf_s(const char *format, ...) { SCAN(scanf(format, ALL_OF(targets))); }
WEAK int fscanf_s(FILE *file, const char *format, ...) { SCAN(fscanf(file, format, ALL_OF(targets))); }
WEAK int sscanf_s(const char *text, const char *format, ...) { SCAN(sscanf(text, format, ALL_OF(targets))); }

WEAK char *gets_s(char *line, unsigned size) {
    if (!fgets(line, size, stdin)) return NULL;
    if (!strchr(line, '\n')) fflush(stdin);
    return line[strcspn(line, "\n")] = 0, line;
}

WEAK int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }

/* ---- Strings. With no prototype a size may arrive as an int, so only that much of it is read. ---- */

WEAK int strcpy_s(char *to, unsigned size, const char *from) { return snprintf(to, size, "%s", from) >= size; }
WEAK int strcat_s(char *to, unsigned size, const char *from) { return strcpy_s(to + strlen(to), size - strlen(to), from); }
WEAK int strncpy_s(char *to, unsigned size, const char *from, int most) { return snprintf(to, size, "%.*s", most, from), 0; }

static char *each_letter(char *text, int change(int)) {
    for (char *at = text; *at; at++) *at = change((unsigned char)*at);
    return text;
}

static char *reversed(char *text) {
    for (char *left = text, *right = text + strlen(text), kept; left < --right; left++)
        kept = *left, *left = *right, *right = kept;
    return text;
}

static char *in_digits(int number, char *text, int base) {
    return sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number), text;
}

/* Windows has each of these with an underscore too. */
#define BOTH(type, name, parameters, result) \
    WEAK type name parameters { return result; } \
    WEAK type _##name parameters { return result; }

BOTH(int, stricmp, (const char *a, const char *b), strcasecmp(a, b))
BOTH(int, strcmpi, (const char *a, const char *b), strcasecmp(a, b))
BOTH(int, strnicmp, (const char *a, const char *b, unsigned most), strncasecmp(a, b, most))
BOTH(char *, strlwr, (char *text), each_letter(text, tolower))
BOTH(char *, strupr, (char *text), each_letter(text, toupper))
BOTH(char *, strrev, (char *text), reversed(text))
BOTH(char *, itoa, (int number, char *text, int base), in_digits(number, text, base))
