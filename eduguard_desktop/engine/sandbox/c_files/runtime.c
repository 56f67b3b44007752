/* Linked into every C program: its console, the marks that instrument.py calls, and Turbo C. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/uio.h>

#define HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name
#define EXPORT(name) __attribute__((export_name(#name))) __eg_##name
#define MOST_LINES 20000
#define NULL_PAGE 4096

void HOST(write)(int stream, int line, const char *data, int length);
int HOST(read)(char *data, int length);
void HOST(pause)(int milliseconds);
void HOST(fault)(const char *error, const char *message);
void HOST(exit)(int status);
void HOST(starved)(void);
int __eg_entry(int which);
void __wasm_call_ctors(void);

enum mode { PLAIN, WATCHED, LIVE };
static enum mode mode;
static int line;
static char covered[MOST_LINES];
static struct { int stream, line, length; char data[4096]; } pending;

int EXPORT(current_line)(void) { return line; }
char *EXPORT(covered)(void) { return covered; }

void EXPORT(flush)(void) {
    int length = pending.length;
    pending.length = 0;
    if (length) host_write(pending.stream, pending.line, pending.data, length);
}

void EXPORT(start)(int which, int chosen) {
    mode = chosen;
    __wasm_call_ctors();
    setvbuf(stdout, NULL, _IONBF, 0);
    exit(__eg_entry(which));
}

_Noreturn void _Exit(int status) {
    host_exit(status);
    __builtin_trap();
}

void __eg_line(int number) { covered[line = number < MOST_LINES ? number : 0] = 1; }

/* Calls to the host are slow, so output is gathered for as long as its stream and line stay. */
ssize_t writev(int stream, const struct iovec *parts, int count) {
    ssize_t total = 0;
    if (stream != pending.stream || (mode == WATCHED && line != pending.line)) __eg_flush();
    pending.stream = stream;
    pending.line = line;
    for (int part = 0; part < count; part++)
        for (size_t at = 0; at < parts[part].iov_len; at++, total++) {
            if ((unsigned)pending.length >= sizeof pending.data) __eg_flush();
            pending.data[pending.length++] = ((char *)parts[part].iov_base)[at];
        }
    if (mode == LIVE) __eg_flush();
    return total;
}

ssize_t read(int stream, void *data, size_t length) { return host_read(data, length); }

ssize_t readv(int stream, const struct iovec *parts, int count) {
    return parts->iov_len ? host_read(parts->iov_base, parts->iov_len) : 0;
}

static void fault(const char *error, const char *message) {
    host_fault(error, message);
    __builtin_trap();
}

void __eg_pointer(const void *pointer) {
    if ((size_t)pointer < NULL_PAGE) fault("SegmentationFault", "null pointer");
}

void __eg_not_an_address(void) {
    fault("SegmentationFault", "scanf was given a value, not an address");
}

struct type { short kind, info; char name[]; };
struct bounds { const char *file; int line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds_abort(struct bounds *where, size_t index) {
    static char message[200];
    int is_wide = where->index->info >> 1 > 5;
    long long value = is_wide ? *(long long *)index : (int)index;
    snprintf(message, sizeof message, "index %lld is outside %s", value, where->array->name);
    fault("IndexOutOfBounds", message);
}

void __ubsan_handle_divrem_overflow_abort(void *where, size_t left, size_t right) {
    fault("DivisionByZero", "division by zero");
}

void __ubsan_handle_vla_bound_not_positive(void *where, size_t size) {
    if ((int)size < 0) fault("BadArraySize", "an array's size is negative");
}

FILE *fopen(const char *name, const char *how) { return fault("Unsupported", "fopen"), NULL; }
FILE *freopen(const char *name, const char *how, FILE *file) { return fopen(name, how); }

int pthread_create(void *thread, const void *how, void *(*start)(void *), void *given) {
    return fault("Unsupported", "pthread_create"), 0;
}

int system(const char *command) {
    if (strcasecmp(command, "cls") && strcasecmp(command, "clear") && strcasecmp(command, "pause")
        && strncasecmp(command, "color ", 6))
        fault("Unsupported", "system");
    return 0;
}

static int noting_end(int result) {
    static int noted;
    if (result == EOF && !noted++) host_starved();
    return result;
}

int getchar(void) { return noting_end(getc(stdin)); }

int scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    int result = vfscanf(stdin, format, places);
    va_end(places);
    return noting_end(result);
}

char *gets(char *text) {
    int length = 0, next;
    while ((next = getc(stdin)) != EOF && next != '\n') text[length++] = next;
    if (!length && noting_end(next) == EOF) return NULL;
    text[length] = 0;
    return text;
}

static int is_mid_line(void) {
    extern size_t __freadahead(FILE *);
    return __freadahead(stdin) > 0;
}

/* A real getch does not see the Enter that ended the line before it. */
int getch(void) {
    int left_over = is_mid_line(), key = getc(stdin);
    if (left_over && key == '\n') key = getc(stdin);
    if (key == EOF || key == '\n') return '\r';
    int next = is_mid_line() ? getc(stdin) : '\n';
    if (next != '\n') ungetc(next, stdin);
    return key;
}

int getche(void) { return getch(); }
int _getch(void) { return getch(); }
int putch(int letter) { return putchar(letter); }
int kbhit(void) { return 1; }
void clrscr(void) {}
void gotoxy(int x, int y) {}
void textcolor(int colour) {}
void textbackground(int colour) {}
void delay(unsigned milliseconds) { host_pause(milliseconds); }
void Sleep(unsigned milliseconds) { delay(milliseconds); }
unsigned sleep(unsigned seconds) { return delay(seconds * 1000), 0; }
int usleep(unsigned microseconds) { return delay(microseconds / 1000), 0; }
int strcmpi(const char *left, const char *right) { return strcasecmp(left, right); }
int stricmp(const char *left, const char *right) { return strcasecmp(left, right); }

static char *convert(char *text, int (*change)(int)) {
    for (char *at = text; *at; at++) *at = change((unsigned char)*at);
    return text;
}

char *strupr(char *text) { return convert(text, toupper); }
char *strlwr(char *text) { return convert(text, tolower); }

char *strrev(char *text) {
    for (char *left = text, *right = text + strlen(text); left + 1 < right; left++) {
        char kept = *left;
        *left = *--right;
        *right = kept;
    }
    return text;
}
