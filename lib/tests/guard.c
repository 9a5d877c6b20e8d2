#include "guard.h"
#include "harness.h"

#include <sys/mman.h>
#include <unistd.h>

enum { POOLED_PAGES = 4, POOL_SIZE = 64 };

guard_side guarded_side;

/* Mapping is slow, so short runs of open pages, each between two closed ones, are used again. */
static char *pool[POOL_SIZE];
static size_t pooled;

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static size_t open_size(size_t size)
{
    const size_t pages = (size + page_size() - 1) / page_size();
    return (pages < POOLED_PAGES ? POOLED_PAGES : pages) * page_size();
}

static char *map_between_guards(size_t size)
{
    char *all = mmap(NULL, size + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    expect(all != MAP_FAILED && mprotect(all + page_size(), size, PROT_READ | PROT_WRITE) == 0,
           "cannot map %zu bytes", size);
    return all + page_size();
}

void *guarded_allocate(size_t size)
{
    const size_t room = open_size(size);
    char *start = room == open_size(0) && pooled > 0 ? pool[--pooled] : map_between_guards(room);
    return guarded_side == GUARD_BEFORE ? start : start + room - size;
}

void guarded_release(void *block, size_t size)
{
    const size_t room = open_size(size);
    char *start = guarded_side == GUARD_BEFORE ? block : (char *)block + size - room;
    if (room == open_size(0) && pooled < POOL_SIZE) {
        pool[pooled++] = start;
    } else {
        munmap(start - page_size(), room + 2 * page_size());
    }
}
