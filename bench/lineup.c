#include "lineup.h"

#include <err.h>
#include <stdlib.h>

#include <tmath.h>

#include "common.h"
#include "interrupt.h"
#include "names.h"
#include "progress.h"

bool contender_activate(const struct contender *contender)
{
    return contender->library->use_kernel == NULL ||
           contender->library->use_kernel(contender->library, contender->kernel);
}

static const struct contender *find_lender(const struct lineup *lineup,
                                           const struct library *library)
{
    for (size_t i = 0; i < lineup->count; i++) {
        if (lineup->contenders[i].library == library &&
            lineup->contenders[i].workspaces[0] != NULL) {
            return &lineup->contenders[i];
        }
    }
    return NULL;
}

static void load_contender(const struct lineup *lineup, struct contender *contender)
{
    const struct contender *lender = find_lender(lineup, contender->library);
    for (size_t set = 0; set < OPERAND_SETS; set++) {
        contender->workspaces[set] = contender->library->load(
            &(struct load){&lineup->operands[set], &lineup->bench_case, contender->method,
                           lender != NULL ? lender->workspaces[set] : NULL, contender->threads,
                           contender->library->api});
        if (contender->call->prepare != NULL && contender->absent == NULL) {
            contender->absent =
                contender->call->prepare(contender->workspaces[set], &lineup->bench_case);
        }
    }
}

static void add_contender(struct lineup *lineup, struct contender contender)
{
    if (contender.call == NULL) {
        contender.absent = "has no such call";
    } else if (contender.call->needs_odd_modulus && lineup->bench_case.parity == MODULUS_EVEN) {
        contender.absent = "needs an odd modulus";
    } else if (!contender_activate(&contender)) {
        contender.absent = "kernel not available";
    } else {
        /* After the activation, since a prepared modulus keeps the kernel it was made with. */
        load_contender(lineup, &contender);
    }
    lineup->contenders = grow(lineup->contenders, lineup->count, sizeof *lineup->contenders);
    lineup->contenders[lineup->count++] = contender;
}

/* One thread always enters: it is what the others, and the rivals, are measured against. */
static void add_thread_counts(struct lineup *lineup, struct contender next,
                              const struct selection *selection)
{
    next.threads = next.call->takes_threads ? 1 : 0;
    add_contender(lineup, next);
    for (int threads = 2; threads <= MP_MAX_THREADS && next.call->takes_threads; threads++) {
        if (selection->threads[threads]) {
            next.threads = threads;
            add_contender(lineup, next);
        }
    }
}

static void add_methods(struct lineup *lineup, struct contender next,
                        const struct selection *selection)
{
    for (mp_algorithm id = MP_ALGORITHM_SEPARATE; id <= MP_ALGORITHM_PIPPENGER; id++) {
        for (int window = 0; window <= MAX_WINDOW; window++) {
            if (selection->windows[id] >> window & 1) {
                next.algo = algorithm_name(id);
                next.method = (struct method){id, window};
                add_thread_counts(lineup, next, selection);
            }
        }
    }
}

static void add_calls(struct lineup *lineup, const struct library *library, size_t kernel,
                      const struct selection *selection)
{
    const struct bench_case *bench_case = &lineup->bench_case;
    struct contender next = {.library = library, .algo = "", .kernel = kernel};
    for (const struct call *call = library->calls; call < library->calls + library->call_count;
         call++) {
        if (call->op != bench_case->op || call->race != bench_case->race ||
            (call->enters != NULL && !call->enters(bench_case))) {
            continue;
        }
        next.call = call;
        next.algo = call->algo;
        if (call->methods == METHODS_EXPLICIT) {
            add_methods(lineup, next, selection);
        } else if (call->methods == METHODS_NONE || selection->windows[MP_ALGORITHM_AUTO] != 0) {
            add_thread_counts(lineup, next, selection);
        }
    }
    if (next.call == NULL) {
        add_contender(lineup, next);
    }
}

void lineup_add(struct lineup *lineup, const struct library *library,
                const struct selection *selection)
{
    unsigned kernels =
        library->use_kernel != NULL ? selection->kernels & ~lineup->bench_case.omitted_kernels : 1;
    for (size_t kernel = 0; kernels >> kernel != 0; kernel++) {
        if (kernels >> kernel & 1) {
            add_calls(lineup, library, kernel, selection);
        }
    }
}

void lineup_init(struct lineup *lineup, const struct bench_case *bench_case,
                 const struct selection *selection, uint64_t seed)
{
    *lineup = (struct lineup){.bench_case = *bench_case};
    for (size_t set = 0; set < OPERAND_SETS; set++) {
        operands_init(&lineup->operands[set], bench_case, seed, set);
    }
    for (size_t i = 0; i < LIBRARY_COUNT; i++) {
        if ((selection->libraries & ~bench_case->omitted_libraries) >> i & 1) {
            lineup_add(lineup, libraries[i], selection);
        }
    }
}

void lineup_clear(struct lineup *lineup)
{
    for (size_t set = 0; set < OPERAND_SETS; set++) {
        for (size_t i = 0; i < lineup->count; i++) {
            const struct contender *contender = &lineup->contenders[i];
            if (contender->workspaces[set] != NULL) {
                contender->library->unload(contender->workspaces[set]);
            }
        }
        operands_clear(&lineup->operands[set]);
    }
    free(lineup->contenders);
}

static void print_name(const struct contender *contender)
{
    fprintf(stderr, "  %s %s", contender->library->name, contender->algo);
    if (contender->method.window != 0) {
        fprintf(stderr, " w=%d", contender->method.window);
    }
    if (contender->threads > 1) {
        fprintf(stderr, " on %d threads", contender->threads);
    }
    if (contender->library->use_kernel != NULL) {
        fprintf(stderr, " (%s)", mp_kernel_name((mp_kernel)contender->kernel));
    }
    if (contender->library->origin != NULL) {
        fprintf(stderr, " of %s", contender->library->origin);
    }
}

static void print_case(const struct lineup *lineup, const char *problem)
{
    const struct bench_case *bench_case = &lineup->bench_case;
    const struct operation *operation = &operations[bench_case->op];
    progress_hide();
    warnx("%s on %s at λ = %ld: %s, %s", problem, operation->name, bench_case->lambda,
          operation->summary, races[bench_case->race].summary);
}

static void print_answers(const struct lineup *lineup, size_t set, size_t item,
                          struct answer *answer)
{
    if (lineup->bench_case.batch > 0) {
        operands_print_item(stderr, &lineup->operands[set], item);
    } else {
        operands_print(stderr, &lineup->operands[set]);
    }
    for (size_t i = 0; i < lineup->count; i++) {
        const struct contender *contender = &lineup->contenders[i];
        if (contender->absent != NULL) {
            continue;
        }
        contender->library->read_answer(contender->workspaces[set], item, answer);
        print_name(contender);
        if (answer->text[0] != '\0') {
            fprintf(stderr, " gives %s", answer->text);
        } else if (answer->symbol != 0) {
            fprintf(stderr, " gives %d", answer->symbol);
        } else {
            gmp_fprintf(stderr, " gives %#Zx", answer->result);
        }
        if (mpz_sgn(answer->remainder) != 0) {
            gmp_fprintf(stderr, ", remainder %#Zx", answer->remainder);
        }
        fputc('\n', stderr);
    }
}

static void print_failure(const struct lineup *lineup, size_t set,
                          const struct contender *contender)
{
    print_case(lineup, "a contender fails");
    operands_print(stderr, &lineup->operands[set]);
    print_name(contender);
    fputs(" reports an error\n", stderr);
}

static bool run_everyone(const struct lineup *lineup, size_t set)
{
    for (size_t i = 0; i < lineup->count && !interrupted(); i++) {
        const struct contender *contender = &lineup->contenders[i];
        if (contender->absent == NULL &&
            !(contender_activate(contender) && contender->call->run(contender->workspaces[set]))) {
            check_memory();
            print_failure(lineup, set, contender);
            return false;
        }
    }
    return !interrupted();
}

static bool answers_agree(const struct lineup *lineup, size_t set, size_t item)
{
    struct answer first = {.text = NULL}, other;
    mpz_inits(first.result, first.remainder, other.result, other.remainder, NULL);
    bool agree = true;
    for (size_t i = 0; i < lineup->count && agree; i++) {
        const struct contender *contender = &lineup->contenders[i];
        if (contender->absent == NULL) {
            struct answer *answer = first.text == NULL ? &first : &other;
            contender->library->read_answer(contender->workspaces[set], item, answer);
            agree = same_answer(&first, answer);
        }
    }
    if (!agree) {
        print_case(lineup, "the contenders disagree");
        print_answers(lineup, set, item, &other);
    }
    mpz_clears(first.result, first.remainder, other.result, other.remainder, NULL);
    return agree;
}

bool lineup_verify(const struct lineup *lineup)
{
    for (size_t set = 0; set < OPERAND_SETS; set++) {
        if (!run_everyone(lineup, set)) {
            return false;
        }
        for (size_t item = 0; item == 0 || item < (size_t)lineup->bench_case.batch; item++) {
            if (!answers_agree(lineup, set, item)) {
                return false;
            }
        }
    }
    return true;
}

static bool count_contender(const struct lineup *lineup, struct contender *contender)
{
    for (size_t set = 0; set < OPERAND_SETS && !interrupted(); set++) {
        struct tally tally;
        if (!contender_activate(contender) ||
            !contender->call->count(contender->workspaces[set], &tally)) {
            check_memory();
            print_failure(lineup, set, contender);
            return false;
        }
        /* The choice depends on sizes alone, and those are the same in every set. */
        contender->tally.method = tally.method;
        contender->tally.squarings += tally.squarings / OPERAND_SETS;
        contender->tally.multiplications += tally.multiplications / OPERAND_SETS;
    }
    return !interrupted();
}

bool lineup_count(struct lineup *lineup)
{
    for (size_t i = 0; i < lineup->count; i++) {
        struct contender *contender = &lineup->contenders[i];
        if (contender->absent == NULL && contender->call->count != NULL &&
            !count_contender(lineup, contender)) {
            return false;
        }
    }
    return true;
}
