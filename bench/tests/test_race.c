/* The sampler, watched through contenders that log their calls. */
#include "suites.h"

#include <unistd.h>

#include "common.h"
#include "sampler.h"

enum { RUNNERS = 3, WARM_UP_CALLS = 2 * RUNNERS, LOG_SIZE = 1000 };

static struct visit {
    size_t runner, set;
} workspaces[RUNNERS][OPERAND_SETS], visits[LOG_SIZE];
static size_t visit_count, active_kernel;

/* One call outlasts the shortest sample, and one block the budget: a call per sample, one block. */
static bool log_visit(void *workspace)
{
    const struct visit *visit = workspace;
    assert_int_equal(active_kernel, visit->runner);
    assert_true(visit_count < LOG_SIZE);
    visits[visit_count++] = *visit;
    usleep(100);
    return true;
}

static bool log_kernel(size_t kernel)
{
    active_kernel = kernel;
    return true;
}

static void samples_rotate_over_contenders_and_sets(void **state)
{
    (void)state;
    const struct library library = {.name = "logger", .use_kernel = log_kernel};
    const struct call call = {.algo = "log", .run = log_visit};
    struct contender contenders[RUNNERS + 1] = {[RUNNERS] = {.absent = "stayed at home"}};
    for (size_t i = 0; i < RUNNERS; i++) {
        contenders[i] = (struct contender){.library = &library, .call = &call, .kernel = i};
        for (size_t set = 0; set < OPERAND_SETS; set++) {
            workspaces[i][set] = (struct visit){i, set};
            contenders[i].workspaces[set] = &workspaces[i][set];
        }
    }
    struct lineup lineup = {.contenders = contenders, .count = COUNT_OF(contenders)};
    assert_true(sample_lineup(&lineup, 0.001));

    assert_int_equal(visit_count, WARM_UP_CALLS + RUNNERS * OPERAND_SETS);
    for (size_t round = 0; round < OPERAND_SETS; round++) {
        for (size_t turn = 0; turn < RUNNERS; turn++) {
            const struct visit *visit = &visits[WARM_UP_CALLS + round * RUNNERS + turn];
            assert_int_equal(visit->runner, (round + turn) % RUNNERS);
            assert_int_equal(visit->set, round);
        }
    }
    assert_int_equal(contenders[0].samples, OPERAND_SETS);
    assert_true(contenders[0].ns.minimum >= 100e3); /* usleep never returns early */
    assert_int_equal(contenders[RUNNERS].samples, 0);
}

/* Agreement alone would not notice adapters that all leave their answer at zero. */
static void every_call_computes_its_operation(void **state)
{
    (void)state;
    static const struct {
        unsigned long result, remainder;
        int symbol;
        const char *text;
    } expected[OP_COUNT] = {
        [OP_EXPTMOD] = {64, 0, 0, ""},   [OP_MULTIEXP] = {21, 0, 0, ""},
        [OP_MUL] = {420, 0, 0, ""},      [OP_SQR] = {4900, 0, 0, ""},
        [OP_DIV] = {11, 4, 0, ""},       [OP_INVMOD] = {79, 0, 0, ""},
        [OP_GCD] = {2, 0, 0, ""},        [OP_JACOBI] = {0, 0, 1, ""},
        [OP_ROOT] = {4, 0, 0, ""},       [OP_TORADIX] = {0, 0, 0, "70"},
        [OP_FROMRADIX] = {70, 0, 0, ""},
    };
    static const unsigned long powers[][2] = {{70, 6}, {3, 5}, {10, 9}};
    mpz_t bases[COUNT_OF(powers)], exps[COUNT_OF(powers)];
    for (size_t i = 0; i < COUNT_OF(powers); i++) {
        mpz_init_set_ui(bases[i], powers[i][0]);
        mpz_init_set_ui(exps[i], powers[i][1]);
    }
    struct operands operands = {
        .bases = bases, .exps = exps, .text = (char[]){"70"}, .text_size = 4};
    struct answer answer;
    mpz_init_set_ui(operands.x, 70);
    mpz_init_set_ui(operands.y, 6);
    mpz_init_set_ui(operands.m, 97);
    mpz_inits(answer.result, answer.remainder, NULL);
    for (size_t i = 0; i < LIBRARY_COUNT; i++) {
        for (size_t j = 0; j < libraries[i]->call_count; j++) {
            const struct call *call = &libraries[i]->calls[j];
            struct bench_case c = {call->op, call->race, .k = 4, .table_budget = 4096};
            operands.n = call->op == OP_MULTIEXP ? COUNT_OF(powers) : 1;
            void *workspace = libraries[i]->load(&(struct load){&operands, .bench_case = &c});
            assert_true(call->prepare == NULL || call->prepare(workspace, &c) == NULL);
            assert_true(call->run(workspace));
            libraries[i]->read_answer(workspace, &answer);
            assert_int_equal(mpz_get_ui(answer.result), expected[call->op].result);
            assert_int_equal(mpz_get_ui(answer.remainder), expected[call->op].remainder);
            assert_int_equal(answer.symbol, expected[call->op].symbol);
            assert_string_equal(answer.text, expected[call->op].text);
            libraries[i]->unload(workspace);
        }
    }
    for (size_t i = 0; i < COUNT_OF(powers); i++) {
        mpz_clears(bases[i], exps[i], NULL);
    }
    mpz_clears(operands.x, operands.y, operands.m, answer.result, answer.remainder, NULL);
}

int test_race(void)
{
    const struct CMUnitTest race[] = {
        cmocka_unit_test(samples_rotate_over_contenders_and_sets),
        cmocka_unit_test(every_call_computes_its_operation),
    };
    return cmocka_run_group_tests(race, NULL, NULL);
}
