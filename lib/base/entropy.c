#include "base/entropy.h"

#if defined(__unix__) || defined(__APPLE__)

/* From POSIX.1-2024. C libraries declare it in different headers, and some only on request. */
int getentropy(void *buffer, size_t length);

enum { MAX_ENTROPY_REQUEST = 256 };

int entropy_fill(unsigned char *bytes, size_t size)
{
    for (size_t done = 0; done < size; done += MAX_ENTROPY_REQUEST) {
        if (getentropy(bytes + done, min_size(size - done, MAX_ENTROPY_REQUEST)) != 0) {
            return MP_ERR;
        }
    }
    return MP_OKAY;
}

#else

/* ISO C has no source of entropy, so here every request fails; the library must still link. */
int entropy_fill(unsigned char *bytes, size_t size)
{
    (void)bytes;
    (void)size;
    return MP_ERR;
}

#endif
