// Allocation that cannot fail: with no memory left there is no show to save, so myxo aborts.
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define ARRAY_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Grows the heap array `items` by one zeroed item and gives its address. Earlier items may move.
#define ARRAY_APPEND(items, count)                                                                 \
    ((items) = memory_grow((items), (count), sizeof *(items)), &(items)[(count)++])

void *memory_zeroed(size_t count, size_t item_size);
void *memory_grow(void *items, int count, size_t item_size);

// Passes on the result of a library's allocation, or aborts if it is NULL.
void *memory_checked(void *allocation);
