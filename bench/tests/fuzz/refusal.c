#include "refusal.h"

#include <locale.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <sanitizer/allocator_interface.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"

enum { MAX_BLOCKS = 1 << 16 };

static jmp_buf way_out;
static char message[1 << 12];

/* The job's live blocks. libFuzzer has threads of its own. */
static _Thread_local bool in_job;
static uintptr_t blocks[MAX_BLOCKS]; /* negated, or LeakSanitizer would see them as in use */
static size_t block_count;

/* The linker's --wrap gives these their names. */
_Noreturn void leave_job(int status, const char *format, ...) __asm__("__wrap_errx")
    __attribute__((format(printf, 2, 3)));
void keep_warning(const char *format, ...) __asm__("__wrap_warnx")
    __attribute__((format(printf, 1, 2)));

void require(bool condition, const char *promise)
{
    if (!condition) {
        fprintf(stderr, "not so: %s\nthe last message: %s\n", promise, message);
        abort();
    }
}

void leave_job(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    require(in_job && status == STATUS_TROUBLE, "only bad input ends the program, with status 2");
    forget_phrases(); /* or refusal_of would free them behind their owner's back */
    longjmp(way_out, 1);
}

void keep_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
}

static void note_block(const volatile void *block, size_t size)
{
    (void)size;
    if (in_job) {
        require(block_count < MAX_BLOCKS, "a short input needs few blocks");
        blocks[block_count++] = -(uintptr_t)block;
    }
}

static void forget_block(const volatile void *block)
{
    for (size_t i = in_job ? block_count : 0; i-- > 0;) {
        if (blocks[i] == -(uintptr_t)block) {
            blocks[i] = blocks[--block_count];
            return;
        }
    }
}

__attribute__((constructor)) static void start(void)
{
    /* As in main. The first conversion loads tables that libc keeps, so no job may be the first. */
    setlocale(LC_CTYPE, "C.UTF-8");
    require(is_utf8("λ"), "there is a UTF-8 locale");
    __sanitizer_install_malloc_and_free_hooks(note_block, forget_block);
}

const char *refusal_of(void (*job)(void *data), void *data)
{
    block_count = 0;
    in_job = true;
    if (setjmp(way_out) == 0) {
        job(data);
        in_job = false;
        return NULL;
    }
    in_job = false;
    while (block_count > 0) {
        free((void *)-blocks[--block_count]);
    }
    return message;
}
