/* Loads result files, and joins the parts of their sharded sweeps into runs. */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"
#include "race/cases.h"
#include "rows/csv_read.h"

/* A row as a member of a part and of a run. */
struct member {
    struct row *row;
    long part, parts;        /* 0 for a row of an unsharded run */
    size_t pool;             /* only parts of the same pool may join */
    size_t repeat;           /* how often its part was measured before */
    const struct row *first; /* the first row of its run, or itself if that is unsharded */
};

/* ---- Orders ---- */

static int compare_sweeps(const struct member *a, const struct member *b)
{
    const struct column *column = differing_run_column(a->row, b->row);
    int order = a->pool != b->pool ? ORDER(a->pool, b->pool) : ORDER(a->parts, b->parts);
    return order != 0 || column == NULL ? order : compare_fields(a->row, b->row, column);
}

static int compare_parts(const struct member *a, const struct member *b)
{
    int order = compare_sweeps(a, b);
    return order != 0 ? order : ORDER(a->part, b->part);
}

static int compare_contents(const struct member *a, const struct member *b)
{
    int order = 0;
    for (size_t i = 0; i < COLUMN_TOTAL && order == 0; i++) {
        order = compare_fields(a->row, b->row, &columns[i]);
    }
    return order;
}

static int by_content(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    int order = compare_parts(a, b);
    order = order != 0 ? order : compare_contents(a, b);
    return order != 0 ? order : ORDER(a->row, b->row);
}

static int by_measurement(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    int order = compare_parts(a, b);
    order = order != 0 ? order : strcmp(a->row->run.date, b->row->run.date);
    return order != 0 ? order : ORDER(a->row->run.file, b->row->run.file);
}

static int compare_merged_runs(const struct member *a, const struct member *b)
{
    int order = compare_sweeps(a, b);
    return order != 0 ? order : ORDER(a->repeat, b->repeat);
}

static int by_run(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    int order = compare_merged_runs(a, b);
    return order != 0 ? order : ORDER(a->part, b->part);
}

/* Where a series stands in a sweep: operations and races in the order of their tables, with any
 * that this release lacks at the end. */
static size_t rank_series(const struct case_key *key)
{
    const size_t op = index_of_name(op_name, key->op), race = index_of_name(race_name, key->race);
    bool is_even = strcmp(key->modulus, parity_name(MODULUS_EVEN)) == 0;
    return (op * (RACE_COUNT + 1) + race) * PARITY_COUNT + is_even;
}

static int by_final_place(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    int order = ORDER(a->first, b->first);
    order = order != 0 ? order : ORDER(rank_series(&a->row->key), rank_series(&b->row->key));
    order = order != 0 ? order : compare_cases(&a->row->key, &b->row->key);
    return order != 0 ? order : ORDER(a->row, b->row);
}

/* ---- Steps, on the members of sharded rows ---- */

static void warn_of_run(const struct run *run, const char *problem)
{
    warnx("run of %s%s%s: %s", run->date, run->commit[0] != '\0' ? ", commit " : "",
          one_line(run->commit), problem);
}

/* Drops rows that were read twice, with a warning. Returns the number of members that are left. */
static size_t drop_copies(struct member *members, size_t count)
{
    qsort(members, count, sizeof *members, by_content);
    size_t kept = 0;
    struct member warned = {0};
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || members[kept - 1].pool != members[i].pool ||
            compare_contents(&members[kept - 1], &members[i]) != 0) {
            members[kept++] = members[i];
        } else if (warned.row == NULL || compare_parts(&warned, &members[i]) != 0) {
            warned = members[i];
            warn_of_run(&warned.row->run, phrase("part %ld/%ld is given twice, and read once",
                                                 warned.part, warned.parts));
        }
    }
    return kept;
}

/* Sets `repeat`, which rises with each later measurement of the same part. */
static void number_repeats(struct member *members, size_t count)
{
    qsort(members, count, sizeof *members, by_measurement);
    for (struct member *next = members + 1; next < members + count; next++) {
        if (compare_parts(next - 1, next) == 0) {
            next->repeat = next[-1].repeat + (by_measurement(next - 1, next) != 0);
        }
    }
}

/* Whether a run, in the order of its parts, has them all. Warns if not. */
static bool check_parts(const struct member *run, size_t count)
{
    long present = 0, first_missing = 1;
    for (size_t i = 0; i < count; i++) {
        present += i == 0 || run[i].part != run[i - 1].part;
        first_missing += run[i].part == first_missing;
    }
    long missing = run->parts - present;
    if (missing > 0) {
        const char *problem =
            run->repeat > 0
                ? phrase("part %ld/%ld is given twice; this later one is read as another run",
                         run->part, run->parts)
            : missing == 1 ? phrase("part %ld/%ld is missing", first_missing, run->parts)
                           : phrase("part %ld/%ld and %ld more are missing", first_missing,
                                    run->parts, missing - 1);
        warn_of_run(&run->row->run, problem);
    }
    return missing == 0;
}

/* Gives all rows of a run its earliest date and first file. A whole run loses its `shard`. */
static void unite(struct member *run, size_t count, bool is_whole)
{
    const struct row *first = run->row;
    const char *date = first->run.date;
    for (size_t i = 0; i < count; i++) {
        first = run[i].row < first ? run[i].row : first;
        date = strcmp(run[i].row->run.date, date) < 0 ? run[i].row->run.date : date;
    }
    for (size_t i = 0; i < count; i++) {
        run[i].first = first;
        run[i].row->run.date = date;
        run[i].row->run.file = first->run.file;
        run[i].row->run.shard = is_whole ? "" : run[i].row->run.shard;
    }
}

static void form_runs(struct member *members, size_t count)
{
    qsort(members, count, sizeof *members, by_run);
    const struct member *incomplete = NULL;
    for (size_t start = 0, end = 0; start < count; start = end) {
        struct member *run = &members[start];
        while (end < count && compare_merged_runs(run, &members[end]) == 0) {
            end++;
        }
        bool is_whole = check_parts(run, end - start);
        if (!is_whole && run->repeat == 0) {
            if (incomplete != NULL && incomplete->pool == run->pool) {
                const struct column *column = differing_run_column(incomplete->row, run->row);
                warnx("parts that differ in their %s are not merged",
                      column != NULL ? column->name : "number of shards");
            }
            incomplete = run;
        }
        unite(run, end - start, is_whole);
    }
}

/* Parts join if they differ in nothing but their number, date and, if `joins_files`, file. Their
 * rows then get the first file and the earliest date, and stand in the order of a sweep where the
 * first of them stood. A part that was measured again belongs to a further run. Warns of parts that
 * are missing or given twice. Returns whether there was any part. */
static bool merge_shards(struct results *results, bool joins_files)
{
    if (results->row_count == 0) {
        return false;
    }
    struct row *rows = results->rows, *end = rows + results->row_count;
    struct member *members = allocate(results->row_count, sizeof *members);
    size_t count = 0;
    for (struct row *row = rows; row < end; row++) {
        struct member member = {.row = row, .pool = joins_files ? 0 : row->run.file};
        if (parse_shard(row->run.shard, &member.part, &member.parts)) {
            members[count++] = member;
        }
    }
    if (count == 0) {
        free(members);
        return false;
    }
    count = drop_copies(members, count);
    number_repeats(members, count);
    /* The others are set aside first, as a whole run's rows are about to lose their `shard`. */
    size_t sharded = count;
    for (struct row *row = rows; row < end; row++) {
        if (row->run.shard[0] == '\0') {
            members[count++] = (struct member){.row = row, .first = row};
        }
    }
    form_runs(members, sharded);

    qsort(members, count, sizeof *members, by_final_place);
    results->rows = allocate(count, sizeof *results->rows);
    results->row_count = count;
    for (size_t i = 0; i < count; i++) {
        results->rows[i] = *members[i].row;
    }
    free(rows);
    free(members);
    return true;
}

/* ---- Files ---- */

void results_load(struct results *results, const char *const *paths, size_t count, bool joins_files)
{
    *results = (struct results){0};
    struct record rowless = {.line = 1};
    for (size_t i = 0; i < count; i++) {
        struct csv_file file = {.path = paths[i], .number = i};
        size_t rows_before = results->row_count;
        read_csv(results, &file);
        if (file.layout.width == 0) {
            refuse(&(struct record){.path = file_name(paths[i]), .line = 1}, "the file is empty");
        }
        if (results->row_count == rows_before && rowless.path == NULL) {
            rowless.path = file_name(paths[i]);
        }
    }
    /* A header alone is an error, unless it is a part of a sweep that had no case to measure. */
    bool has_parts = merge_shards(results, joins_files);
    if (rowless.path != NULL && !(has_parts && joins_files)) {
        refuse(&rowless, "a header, but no results");
    }
    gather_cases(results);
}
