/* What no run of tmcalc can show. internals.bats links this in the place of main.c. */
#include "eval/session.h"

#include <stdlib.h>
#include <tmath.h>

/* The linker's --wrap gives these their names. */
typedef int MultiExponentiation(const mp_int *bases, const mp_int *exponents, size_t count,
                                const mp_int *m, mp_int *r);
#define QUOTED(name) #name
#define LINKED(name) QUOTED(name)
MultiExponentiation real_multiexptmod __asm__("__real_" LINKED(mp_multiexptmod));
MultiExponentiation traced_multiexptmod __asm__("__wrap_" LINKED(mp_multiexptmod));

int traced_multiexptmod(const mp_int *bases, const mp_int *exponents, size_t count, const mp_int *m,
                        mp_int *r)
{
    printf("%zu powers: ", count);
    return real_multiexptmod(bases, exponents, count, m, r);
}

static bool load(Session *session, char *bytes, size_t size)
{
    FILE *file = fmemopen(bytes, size, "r");
    if (file == NULL) {
        abort();
    }
    const bool loaded = session_load(session, file);
    fclose(file);
    return loaded;
}

/* Offers `target` what `source` saves, cut at every length and then whole. Runs `probe` after the
 * cuts, and again at the end. */
static bool loads_only_whole(const Session *source, Session *target, const char *probe)
{
    char *bytes;
    size_t size;
    FILE *file = open_memstream(&bytes, &size);
    if (file == NULL) {
        return false;
    }
    bool passed = session_save(source, file);
    fclose(file);
    for (size_t cut = 0; cut < size && passed; cut++) {
        passed = !load(target, bytes, cut);
    }
    passed = passed && session_run_text(target, "<probe>", probe) == STATUS_OK &&
             load(target, bytes, size) && session_run_text(target, "<probe>", probe) == STATUS_OK;
    free(bytes);
    return passed;
}

/* internals PROGRAM [SAVED-PROGRAM PROBE] */
int main(int argc, char **argv)
{
    const Settings settings = {.input_radix = 10, .output.radix = 10, .max_bits = DEFAULT_MAX_BITS};
    Session session = {.settings = settings}, saved = {.settings = settings};
    bool passed = argc > 1 && session_run_text(&session, "<program>", argv[1]) == STATUS_OK;
    if (passed && argc == 4) {
        passed = session_run_text(&saved, "<saved>", argv[2]) == STATUS_OK &&
                 loads_only_whole(&saved, &session, argv[3]);
    }
    session_free(&session);
    session_free(&saved);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
