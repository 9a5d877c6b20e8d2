#include "base/cpu.h"

#if CPU_X86_64

#include <cpuid.h>

/* Whether all of `bits` are set among the extended features: leaf 7, register EBX. */
static bool has_features(unsigned bits)
{
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & bits) == bits;
}

static bool system_saves_zmm(void)
{
    /* XCR0: the XMM, YMM, opmask and both ZMM parts of the register state. */
    const unsigned state = 0xe6;
    unsigned eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE)) {
        return false;
    }
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & state) == state;
}

bool cpu_has_adx(void)
{
    return has_features(bit_BMI2 | bit_ADX);
}

bool cpu_has_ifma(void)
{
    return cpu_has_adx() && has_features(bit_AVX512F | bit_AVX512IFMA) && system_saves_zmm();
}

#else

bool cpu_has_adx(void)
{
    return false;
}

bool cpu_has_ifma(void)
{
    return false;
}

#endif
