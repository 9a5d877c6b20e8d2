#include <math.h>

#include "base/escape.h"
#include "compare/overview.h"

/* Each of these three writes a comma, then a member, which is null where a cell would be empty. */
static void put_text(FILE *out, const char *key, const char *text)
{
    fprintf(out, ", \"%s\": ", key);
    if (text[0] != '\0') {
        put_json_string(out, text);
    } else {
        fputs("null", out);
    }
}

static void put_count(FILE *out, const char *key, long count)
{
    if (count != NO_COUNT) {
        fprintf(out, ", \"%s\": %ld", key, count);
    } else {
        put_text(out, key, "");
    }
}

static void put_real(FILE *out, const char *key, double value)
{
    if (isfinite(value)) {
        fprintf(out, ", \"%s\": %.12g", key, value);
    } else {
        put_text(out, key, "");
    }
}

/* Opens element `index` of an array with the row's case and contender. */
static void open_element(FILE *out, size_t index, const struct row *row)
{
    fputs(index > 0 ? ",\n{\"op\": " : "\n{\"op\": ", out);
    put_json_string(out, row->op);
    put_count(out, "lambda", row->lambda);
    put_count(out, "k", row->k);
    put_count(out, "n", row->n);
    put_count(out, "base_bits", row->base_bits);
    put_count(out, "batch", row->batch);
    put_text(out, "modulus", row->modulus);
    put_text(out, "race", row->race);
    put_text(out, "inputs", row->inputs);
    put_text(out, "impl", row->impl);
    put_text(out, "algo", row->algo);
    put_count(out, "w", row->w);
    put_count(out, "threads", row->threads);
    put_count(out, "table_budget", row->table_budget);
}

static void put_side(FILE *out, const char *key, const struct row *row, enum source source)
{
    fprintf(out, ", \"%s\": {\"noisy\": %s", key, row->noisy > 0 ? "true" : "false");
    put_text(out, "kernel", row->kernel);
    put_real(out, "value", compared_figure(row, source));
    fputc('}', out);
}

static void put_ratio(FILE *out, struct estimate ratio)
{
    put_real(out, "ratio", ratio.value);
    put_real(out, "low", ratio.low);
    put_real(out, "high", ratio.high);
}

static void put_changes(FILE *out, const struct comparison *comparison)
{
    static const char *const verdicts[] = {[VERDICT_WITHIN] = "within",
                                           [VERDICT_FASTER] = "faster",
                                           [VERDICT_SLOWER] = "slower",
                                           [VERDICT_CONTEXT] = "rival"};
    fputs(",\n\"changes\": [", out);
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        open_element(out, i, &change->new);
        put_side(out, "old", &change->old, comparison->source);
        put_side(out, "new", &change->new, comparison->source);
        put_ratio(out, (struct estimate){change->ratio, change->low, change->high});
        put_count(out, "measurements", change->measurements);
        put_real(out, "rivals_ratio", change->pace > 0 ? change->pace : NAN);
        fprintf(out, ", \"in_doubt\": %s", change->is_in_doubt ? "true" : "false");
        put_text(out, "verdict", verdicts[change->verdict]);
        fputc('}', out);
    }
    fputc(']', out);
}

static void put_unmatched(FILE *out, const char *side, const struct row *rows, size_t count,
                          enum source source)
{
    fprintf(out, ",\n\"only_%s\": [", side);
    for (size_t i = 0; i < count; i++) {
        open_element(out, i, &rows[i]);
        put_side(out, side, &rows[i], source);
        fputc('}', out);
    }
    fputc(']', out);
}

static void put_origin(FILE *out, const char *key, const struct origin *origin)
{
    fprintf(out, ",\n\"%s\": {\"name\": ", key);
    put_json_string(out, origin->name);
    put_text(out, "commit", origin->commit);
    put_text(out, "label", origin->label);
    put_text(out, "date", origin->date);
    fputc('}', out);
}

void put_comparison_json(FILE *out, const struct overview *overview)
{
    static const char *const sources[] = {[SOURCE_SAVED_TIMES] = "times",
                                          [SOURCE_SAVED_COUNTS] = "counts",
                                          [SOURCE_BUILDS] = "builds"};
    const struct comparison *comparison = overview->comparison;
    fprintf(out, "{\"verdict\": \"%s\", \"slower\": %zu, \"faster\": %zu",
            overview->fails ? "fail" : "pass", overview->slower, overview->faster);
    put_real(out, "threshold_percent", 100 * comparison->threshold);
    put_text(out, "source", sources[comparison->source]);
    fprintf(out, ",\n\"missing\": %zu, \"in_doubt\": %zu", overview->missing, overview->in_doubt);
    put_real(out, "allowance_percent",
             comparison->source == SOURCE_SAVED_TIMES ? 100 * comparison->allowance : NAN);
    fprintf(out, ",\n\"geometric_mean\": {\"cases\": %zu", overview->ours);
    put_ratio(out, overview->mean);
    fputc('}', out);
    put_origin(out, "old", &overview->old);
    put_origin(out, "new", &overview->new);

    fputs(",\n\"warnings\": [", out);
    for (size_t i = 0; i < overview->warning_count; i++) {
        fputs(i > 0 ? ",\n" : "\n", out);
        put_json_string(out, overview->warnings[i]);
    }
    fputc(']', out);
    put_changes(out, comparison);
    put_unmatched(out, "old", comparison->only_old, comparison->only_old_count, comparison->source);
    put_unmatched(out, "new", comparison->only_new, comparison->only_new_count, comparison->source);
    fputs("}\n", out);
}
