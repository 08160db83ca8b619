#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

void *memory_checked(void *allocation) {
    if (!allocation) {
        fputs("myxo: out of memory\n", stderr);
        abort();
    }
    return allocation;
}

void *memory_zeroed(size_t count, size_t item_size) {
    return memory_checked(calloc(count ? count : 1, item_size ? item_size : 1));
}

void *memory_grow(void *items, int count, size_t item_size) {
    // Capacity doubles at powers of two, so it need not be stored.
    bool is_full = (count & (count - 1)) == 0;
    if (is_full) {
        items = memory_checked(realloc(items, (count ? 2 * (size_t)count : 1) * item_size));
    }
    memset((char *)items + (size_t)count * item_size, 0, item_size);
    return items;
}
