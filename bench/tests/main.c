#include "suites.h"

int main(void)
{
    return test_stats() + test_gate() + test_sizes() + test_operands() + test_race() != 0;
}
