#include "rows/results.h"

#include <stdlib.h>

#include "base/common.h"

/* Where a row and the first row of its case stand in the files. */
struct place {
    const struct row *row, *first;
};

static int compare_runs_and_cases(const struct row *a, const struct row *b)
{
    int order = compare_runs(&a->run, &b->run);
    return order != 0 ? order : compare_cases(&a->key, &b->key);
}

static int by_case(const void *left, const void *right)
{
    const struct place *a = left, *b = right;
    int order = compare_runs_and_cases(a->row, b->row);
    return order != 0 ? order : ORDER(a->row, b->row);
}

static int by_appearance(const void *left, const void *right)
{
    const struct place *a = left, *b = right;
    int order = ORDER(a->first, b->first);
    return order != 0 ? order : ORDER(a->row, b->row);
}

/* The rows of a case need not be neighbours in the file: a spreadsheet may have sorted them. */
void gather_cases(struct results *results)
{
    size_t count = results->row_count;
    struct place *places = allocate(count, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        places[i].row = &results->rows[i];
    }
    qsort(places, count, sizeof *places, by_case);
    for (size_t i = 0; i < count; i++) {
        bool continues = i > 0 && compare_runs_and_cases(places[i - 1].row, places[i].row) == 0;
        places[i].first = continues ? places[i - 1].first : places[i].row;
    }
    qsort(places, count, sizeof *places, by_appearance);

    struct row *gathered = allocate(count, sizeof *gathered);
    results->cases = allocate(count, sizeof *results->cases);
    for (size_t i = 0; i < count; i++) {
        gathered[i] = *places[i].row;
        if (places[i].row == places[i].first) {
            results->cases[results->case_count++].rows = &gathered[i];
        }
        results->cases[results->case_count - 1].count++;
    }
    free(places);
    free(results->rows);
    results->rows = gathered;
}

void results_free(struct results *results)
{
    free(results->rows);
    free(results->cases);
}
