/* 64-bit FNV-1a, by Fowler, Noll and Vo, of a description in text. */
#include "sweep/digest.h"

#include <stdlib.h>

#include "base/common.h"
#include "commit.h"

static void describe_sweep(FILE *out, const struct sweep *sweep)
{
    const struct selection *selection = &sweep->selection;
    fprintf(out, "%.9g %x %x", sweep->budget, selection->libraries, selection->kernels);
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        fprintf(out, " %x", (unsigned)selection->windows[i]);
    }
    for (size_t i = 2; i <= MP_MAX_THREADS; i++) {
        fputc(selection->threads[i] ? '+' : '-', out);
    }
    for (const struct bench_case *c = sweep->cases; c < sweep->cases + sweep->count; c++) {
        fprintf(out, "\n%d %d %d %d %ld %ld %ld %ld %ld %zu %x %x", c->op, c->race, c->parity,
                c->inputs, c->lambda, c->k, c->n, c->batch, c->base_bits, c->table_budget,
                c->omitted_libraries, c->omitted_kernels);
    }
}

struct digest digest_sweep(const struct sweep *sweep, enum command command)
{
    char *text;
    FILE *memory = open_text(&text);
    fprintf(memory, "%d %s ", command, TMBENCH_COMMIT);
    for (size_t i = 0; i < LIBRARY_COUNT; i++) {
        fprintf(memory, "%s ", libraries[i]->version());
    }
    describe_sweep(memory, sweep);
    fclose(memory);

    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        hash = (hash ^ *byte) * UINT64_C(0x100000001b3);
    }
    free(text);
    struct digest digest = {{0}};
    for (size_t i = 0; i + 1 < sizeof digest.text; i++, hash /= 26) {
        digest.text[i] = (char)('a' + hash % 26);
    }
    return digest;
}
