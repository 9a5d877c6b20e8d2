#include "random.h"

#include <errno.h>
#include <sys/random.h>

static RandomState generator;

void random_seed(uint64_t seed)
{
    generator = (RandomState){.seeded = true, .counter = seed};
}

RandomState random_get_state(void)
{
    return generator;
}

void random_set_state(RandomState state)
{
    generator = state;
}

/* SplitMix64, by Steele, Lea and Flood, with the constants of Stafford's 13th mixer. Users keep
 * seeds in scripts, so this stream and its order of bytes must stay as they are. */
static uint64_t next_word(void)
{
    uint64_t word = generator.counter += UINT64_C(0x9e3779b97f4a7c15);
    word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
    return word ^ word >> 31;
}

/* The high byte of each word comes first. What is left of the last word is dropped. */
static void seeded_bytes(unsigned char *bytes, size_t size)
{
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word = i % sizeof word == 0 ? next_word() : word << 8;
        bytes[i] = (unsigned char)(word >> 56);
    }
}

static bool system_bytes(unsigned char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = getrandom(bytes + done, size - done, 0);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return true;
}

bool random_bytes(unsigned char *bytes, size_t size)
{
    if (!generator.seeded) {
        return system_bytes(bytes, size);
    }
    seeded_bytes(bytes, size);
    return true;
}
