#include "exp/early_exit.h"

/* The product is 0 just when each prime divides it as often as it divides m, and that is fewer
 * than 2^top times, where m has fewer than 2^top bits. So lowering an exponent to 2^top does not
 * change whether it is 0, and `top` squarings decide. */
static bool look_ahead(chain *c, const job *j, size_t top)
{
    for (size_t position = top + 1; position-- > 0;) {
        if (!chain_descend(c, position)) {
            return true;
        }
        for (const term *t = j->terms; t < j->terms + j->n; t++) {
            if (t->e.bits > top ? position == top : exponent_field(t->e, position, 1) != 0) {
                chain_include(c, t->base);
            }
        }
    }
    if (!chain_stops_at(c, c->product)) {
        c->product = NULL;
    }
    return c->stopped;
}

bool exits_before_tables(chain *c, const job *j)
{
    if (!c->watching) {
        return false;
    }
    for (const term *t = j->terms; t < j->terms + j->n; t++) {
        if (chain_stops_at(c, t->base)) {
            return true;
        }
    }
    return worth_looking_ahead(c->ring, j) && look_ahead(c, j, deciding_bit(c->ring));
}
