#include "plot/spread.h"

#include <math.h>
#include <stdlib.h>

#include "base/escape.h"
#include "report/describe.h"

double time_ratio(const struct row *a, const struct row *b)
{
    return a != NULL && b != NULL ? a->median_ns / b->median_ns : NAN;
}

void put_html_and_free(FILE *out, char *text)
{
    put_html(out, text);
    free(text);
}

struct spread spread_of(struct cells cells, double (*ratio)(struct cell), double bar)
{
    struct spread spread = {0};
    for (size_t i = 0; i < cells.count; i++) {
        double value = ratio(cells.at[i]);
        if (isnan(value)) {
            continue;
        }
        if (spread.count == 0 || value < spread.least) {
            spread.least = value;
            spread.least_at = cells.at[i].ours;
        }
        if (spread.count == 0 || value > spread.most) {
            spread.most = value;
            spread.most_at = cells.at[i].ours;
        }
        spread.count++;
        spread.above += value > bar;
    }
    return spread;
}

void put_ratio_at(FILE *out, double ratio, const struct row *row)
{
    fprintf(out, "%.2f× (", ratio);
    put_html_and_free(out, describe_sizes(row));
    fputc(')', out);
}

void put_spread(FILE *out, struct spread spread,
                void (*put_at)(FILE *out, double ratio, const struct row *row))
{
    if (spread.least_at != spread.most_at) {
        fputs("from ", out);
        put_at(out, spread.least, spread.least_at);
        fputs(" to ", out);
    }
    put_at(out, spread.most, spread.most_at);
}
