#include "trial.h"
#include "heap.h"

#include <ctype.h>
#include <string.h>

/* A slot is an argument: the operands, then the results. */
enum { MAX_SLOTS = MAX_OPERANDS + MAX_RESULTS, ABSENT = -1, UNTOUCHED = 0x5A };

typedef union {
    int i;
    mp_digit d;
    uint64_t u;
    int64_t s;
    unsigned char bytes[sizeof(uint64_t)];
} machine_result;

/* The call under test. It is static so that it can be described after a crash. */
static struct {
    const function *f;
    size_t operands, slots;
    int home[MAX_SLOTS]; /* the first slot that has the same integer, or ABSENT for NULL */
    bool roomy;
    size_t refuse_request;
    mpz_srcptr before[MAX_SLOTS]; /* by home */
    mpz_t expected[MAX_RESULTS], junk, found;
    bool valid;
} trial;

__attribute__((constructor)) static void init_trial(void)
{
    for (size_t i = 0; i < MAX_RESULTS; i++) {
        mpz_init(trial.expected[i]);
    }
    mpz_init_set_si(trial.junk, -77);
    mpz_init(trial.found);
}

static char result_letter(size_t slot)
{
    return trial.f->signature[slot + 1];
}

static bool is_integer(size_t slot)
{
    if (slot < trial.operands) {
        return is_integer_operand(trial.f, slot);
    }
    return strchr("zZp", result_letter(slot)) != NULL;
}

static bool owns_integer(size_t slot)
{
    return trial.home[slot] == (int)slot && is_integer(slot);
}

/* As in the rows: a, b, c, then x, y, z. */
static char slot_name(size_t slot)
{
    return (char)(slot < trial.operands ? 'a' + slot : 'x' + slot - trial.operands);
}

static void describe_trial(void)
{
    fprintf(stderr, "  %s, in integers with %s\n", trial.f->name,
            trial.roomy ? "room to spare" : "no room to spare");
    for (size_t slot = 0; slot < trial.slots; slot++) {
        int home = trial.home[slot];
        if (home == ABSENT) {
            fprintf(stderr, "  %c is NULL\n", slot_name(slot));
        } else if (home != (int)slot) {
            fprintf(stderr, "  %c is in the place of %c\n", slot_name(slot),
                    slot_name((size_t)home));
        } else if (slot < trial.operands) {
            gmp_fprintf(stderr, "  %c = %#Zx\n", slot_name(slot), trial.before[slot]);
        }
    }
    if (trial.refuse_request != 0) {
        fprintf(stderr, "  allocation %zu is refused\n", trial.refuse_request);
    }
}

static bool results_collide(void)
{
    for (size_t slot = trial.operands; slot < trial.slots; slot++) {
        for (size_t other = trial.operands; other < slot; other++) {
            if (trial.home[slot] != ABSENT && trial.home[slot] == trial.home[other]) {
                return true;
            }
        }
    }
    return false;
}

/* Asks the oracle for the results. Operands that share an integer take the last one's value, as the
 * last operand is the one with a narrow domain. */
static void consult_oracle(void)
{
    for (size_t slot = 0; slot < trial.slots; slot++) {
        trial.before[slot] = trial.junk;
    }
    for (size_t i = 0; i < trial.operands; i++) {
        trial.before[trial.home[i]] = operand[i];
    }
    mpz_srcptr values[MAX_OPERANDS] = {NULL};
    for (size_t i = 0; i < trial.operands; i++) {
        values[i] = trial.before[trial.home[i]];
    }
    trial.valid = !results_collide() && trial.f->oracle(values, trial.expected);
}

static arguments set_up(mp_int *integers, machine_result *machine)
{
    size_t spare = 0;
    for (size_t i = 0; trial.roomy && i < trial.operands; i++) {
        spare += 2 * digits_of(operand[i]) + 2;
    }
    memset(machine, UNTOUCHED, sizeof *machine);

    arguments args = {0};
    for (size_t slot = 0; slot < trial.slots; slot++) {
        int home = trial.home[slot];
        if (owns_integer(slot)) {
            init_from(&integers[slot], trial.before[slot], spare);
        }
        if (slot < trial.operands) {
            args.in[slot] = is_integer(slot) ? &integers[home] : NULL;
            args.value[slot] = trial.before[home];
        } else if (home != ABSENT && is_integer(slot)) {
            args.out[slot - trial.operands] = &integers[home];
        } else if (home != ABSENT) {
            args.machine = machine;
        }
    }
    return args;
}

static void check_machine_result(size_t slot, const machine_result *machine)
{
    switch (tolower(result_letter(slot))) {
    case 'i':
        set_signed_word(trial.found, machine->i);
        break;
    case 's':
        set_signed_word(trial.found, machine->s);
        break;
    case 'd':
        set_word(trial.found, machine->d);
        break;
    default:
        set_word(trial.found, machine->u);
    }
    mpz_srcptr expected = trial.expected[slot - trial.operands];
    expect(mpz_cmp(trial.found, expected) == 0, "%c is %Zd, not %Zd", slot_name(slot), trial.found,
           expected);
}

static void check_outputs(bool succeeded, const mp_int *integers, const machine_result *machine)
{
    bool written[MAX_SLOTS] = {false};
    for (size_t slot = trial.operands; succeeded && slot < trial.slots; slot++) {
        int home = trial.home[slot];
        if (home != ABSENT && is_integer(slot)) {
            expect_integer((char[]){slot_name(slot), '\0'}, &integers[home],
                           trial.expected[slot - trial.operands]);
            written[home] = true;
        } else if (home != ABSENT) {
            check_machine_result(slot, machine);
        }
    }
    for (size_t slot = 0; slot < trial.slots; slot++) {
        if (owns_integer(slot) && !written[slot]) {
            expect_integer("an integer that must not change", &integers[slot], trial.before[slot]);
        }
    }
    for (size_t i = 0; !succeeded && i < sizeof machine->bytes; i++) {
        expect(machine->bytes[i] == UNTOUCHED, "a result was written despite the error");
    }
}

/* Makes the call with allocation number `refuse_request` refused, or none if that is 0. Returns
 * whether the call got as far as that allocation. */
static bool run(size_t refuse_request)
{
    mp_int integers[MAX_SLOTS];
    machine_result machine;
    trial.refuse_request = refuse_request;
    on_failure(describe_trial);
    arguments args = set_up(integers, &machine);

    heap.refused = false;
    heap.requests = 0;
    heap.refuse_request = refuse_request;
    int status = trial.f->call(&args);
    heap.refuse_request = 0;

    int due = trial.valid ? MP_OKAY : MP_VAL;
    if (heap.refused && (trial.valid || status != MP_VAL)) {
        due = MP_MEM;
    }
    expect(status == due, "the status is %d, not %d", status, due);
    check_outputs(status == MP_OKAY, integers, &machine);
    for (size_t slot = 0; slot < trial.slots; slot++) {
        if (owns_integer(slot)) {
            mp_clear(&integers[slot]);
        }
    }
    expect_clean_heap();
    on_failure(NULL);
    return heap.refused;
}

static bool is_in_place(size_t slot)
{
    return slot >= trial.operands && result_letter(slot) == 'p';
}

static void begin(const function *f)
{
    trial.f = f;
    trial.operands = operand_count(f);
    trial.slots = strlen(f->signature) - 1;
    for (size_t slot = 0; slot < trial.slots; slot++) {
        trial.home[slot] = is_in_place(slot) ? 0 : (int)slot;
    }
}

bool check_call(const function *f)
{
    begin(f);
    trial.roomy = one_in(2);
    consult_oracle();
    run(0);
    return trial.valid;
}

static void refuse_each_allocation(void)
{
    for (size_t request = 1; run(request); request++) {
    }
}

bool check_failures(const function *f)
{
    begin(f);
    trial.roomy = false;
    consult_oracle();
    refuse_each_allocation();
    return trial.valid;
}

static bool may_live_at(size_t slot, int home)
{
    if (is_in_place(slot)) {
        return home == 0;
    }
    if (home == ABSENT) {
        return slot >= trial.operands && isupper(result_letter(slot));
    }
    return home == (int)slot || (is_integer(slot) && owns_integer((size_t)home));
}

/* Each slot takes a new integer or joins an earlier one, which gives every partition once. */
static void try_homes_from(size_t slot)
{
    if (slot == trial.slots) {
        consult_oracle();
        for (int roomy = 0; roomy <= 1; roomy++) {
            trial.roomy = roomy;
            refuse_each_allocation();
        }
        return;
    }
    for (int home = ABSENT; home <= (int)slot; home++) {
        if (may_live_at(slot, home)) {
            trial.home[slot] = home;
            try_homes_from(slot + 1);
        }
    }
}

void check_aliasing_and_failures(const function *f)
{
    begin(f);
    try_homes_from(0);
}
