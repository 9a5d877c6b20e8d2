/* Preloaded into a program, this makes glibc's allocator refuse. scarce.bash drives it.
 *
 *   SCARCE_FIRST, SCARCE_LAST   the requests to refuse, counted from 1
 *   SCARCE_CALLERS              unless 0, requests that share this many callers count as one
 *   SCARCE_NOTE                 a file that is made when a request is refused */
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

enum { OWN_FRAMES = 2, MAX_FRAMES = 32, MAX_PLACES = 1 << 14 };

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");

static long first, last, callers, requests;
static const char *note;
/* Only the first thread is refused anything. */
static _Thread_local bool armed __attribute__((tls_model("initial-exec")));

static long setting(const char *name)
{
    const char *text = getenv(name);
    if (text == NULL) {
        abort();
    }
    return strtol(text, NULL, 10);
}

__attribute__((constructor)) static void arm(void)
{
    first = setting("SCARCE_FIRST");
    last = setting("SCARCE_LAST");
    callers = setting("SCARCE_CALLERS");
    note = getenv("SCARCE_NOTE");
    unsetenv("LD_PRELOAD");        /* the programs that this one starts are not under test */
    backtrace(&(void *){NULL}, 1); /* the first call allocates */
    armed = note != NULL && callers <= MAX_FRAMES - OWN_FRAMES;
}

static bool is_new_place(void *const *frames, int count)
{
    static uintptr_t places[MAX_PLACES];
    uintptr_t place = 1;
    for (int i = 0; i < count; i++) {
        place = place * 1000003 + (uintptr_t)frames[i];
    }
    size_t at = place % MAX_PLACES;
    while (places[at] != 0 && places[at] != place) {
        at = (at + 1) % MAX_PLACES;
    }
    const bool is_new = places[at] == 0;
    places[at] = place;
    return is_new;
}

__attribute__((noinline)) static bool refuses(void)
{
    if (!armed || requests >= last) {
        return false;
    }
    void *frames[MAX_FRAMES];
    if (requests < first && callers > 0 &&
        !is_new_place(frames, backtrace(frames, OWN_FRAMES + (int)callers))) {
        return false;
    }
    if (++requests < first) {
        return false;
    }
    close(creat(note, 0666));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size)
{
    return refuses() ? NULL : glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return refuses() ? NULL : glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return refuses() ? NULL : glibc_realloc(ptr, size);
}
