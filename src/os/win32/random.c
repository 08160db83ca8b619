#include "os/random.h"

#include <errno.h>

#include "os/win32/windows_api.h"

#include <bcrypt.h>

bool random_secret(void *bytes, size_t size) {
    errno = EIO;
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
