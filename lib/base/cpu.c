#include "base/cpu.h"

#if CPU_X86_64

#include <cpuid.h>

static unsigned vouched_features;

void cpu_vouch_for_adx(void)
{
    vouched_features = bit_ADX;
}

/* Whether all of `bits` are set among the extended features: leaf 7, register EBX. */
static bool has_features(unsigned bits)
{
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           ((ebx | vouched_features) & bits) == bits;
}

/* Parts of the register state, in XCR0: XMM and YMM; those, opmask and both ZMM parts. */
enum { YMM_STATE = 0x06, ZMM_STATE = 0xe6 };

/* Whether the CPU has FMA, and the system saves that state. */
static bool has_vectors(unsigned state)
{
    const unsigned bits = bit_OSXSAVE | bit_FMA;
    unsigned eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || (ecx & bits) != bits) {
        return false;
    }
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & state) == state;
}

bool cpu_has_adx(void)
{
    return has_features(bit_BMI2 | bit_ADX);
}

bool cpu_has_avx2(void)
{
    return has_features(bit_BMI2 | bit_ADX | bit_AVX2) && has_vectors(YMM_STATE);
}

bool cpu_has_ifma(void)
{
    return has_features(bit_BMI2 | bit_ADX | bit_AVX512F | bit_AVX512IFMA) &&
           has_vectors(ZMM_STATE);
}

#endif
