#include "suites.h"

int main(void)
{
    return test_stats() + test_sign_test() + test_sizes() + test_operands() + test_race() != 0;
}
