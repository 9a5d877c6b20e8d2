#include "exp/fixed_window.h"

#include "kernel/constants.h"

unsigned fixed_window_width(const ring *r, size_t n, size_t longest)
{
    static const unsigned short longest_for[] = FIXED_WIDTH_BITS;
    unsigned width = width_for(longest, longest_for, sizeof longest_for / sizeof *longest_for + 1);
    const uint64_t bases_bytes = (uint64_t)n * r->element_size * sizeof(mp_digit);
    while (width > 0 && bases_bytes << width > MP_MAX_TABLE_BYTES) {
        width--;
    }
    return width;
}

size_t fixed_window_work(const ring *r, const fixed_window_job *j)
{
    return ((j->n << j->width) + 1) * r->element_size + r->work_size;
}

/* Entry i is base^i. */
static void fill_table(const ring *r, mp_digit *table, size_t entries, const mp_digit *one,
                       const mp_digit *base, mp_digit *work)
{
    const size_t size = r->element_size;
    nat_copy(table, one, size);
    nat_copy(table + size, base, size);
    for (size_t i = 2; i < entries; i += 2) {
        r->sqr(r, table + i * size, table + i / 2 * size, 1, work);
        r->mul(r, table + (i + 1) * size, table + i * size, base, work);
    }
}

/* Reads base i's window in every lane; returns false if it is past the end of them all. */
static bool read_window(const fixed_window_job *j, size_t i, size_t position, size_t *index)
{
    bool inside = false;
    for (size_t l = 0; l < j->lanes; l++) {
        const exponent e = j->exps[i * j->lanes + l];
        index[l] = exponent_field(e, position, j->width);
        inside = inside || position < e.bits;
    }
    return inside;
}

void fixed_window_run(const ring *r, const fixed_window_job *j, mp_digit *x, mp_digit *work)
{
    const size_t size = r->element_size;
    const size_t entries = (size_t)1 << j->width;
    mp_digit *tables = take(&work, j->n * entries * size);
    mp_digit *factor = take(&work, size);
    for (size_t i = 0; i < j->n; i++) {
        fill_table(r, tables + i * entries * size, entries, x, j->bases + i * size, work);
    }
    size_t index[MAX_LANES] = {0};
    bool started = false;
    for (size_t windows = ceil_div(j->longest, j->width); windows-- > 0;) {
        if (started) {
            r->sqr(r, x, x, j->width, work);
        }
        for (size_t i = 0; i < j->n; i++) {
            if (read_window(j, i, windows * j->width, index)) {
                r->select(r, started ? factor : x, tables + i * entries * size, entries, index);
                if (started) {
                    r->mul(r, x, x, factor, work);
                }
                started = true;
            }
        }
    }
}
