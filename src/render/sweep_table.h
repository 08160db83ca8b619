// Things that live for as long as they are used. Each tick marks those that it needs, and a sweep
// at its end frees the rest. Only adding an item allocates.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t key;
    void *item; // it never moves, as the entry may
    bool is_marked;
    bool is_leaving; // swept, but not yet free; its key may be used again
} SweepEntry;

// Zero is empty.
typedef struct {
    SweepEntry *entries; // oldest first
    int count;
} SweepTable;

// Frees what an item owns. False if it cannot yet; each later sweep then asks again.
typedef bool SweepRelease(void *item);

// NULL if there is none.
static inline SweepEntry *sweep_table_find(const SweepTable *table, int64_t key) {
    for (int i = 0; i < table->count; i++) {
        if (table->entries[i].key == key && !table->entries[i].is_leaving) {
            return &table->entries[i];
        }
    }
    return NULL;
}

// The entry is not marked, and its item is `item_size` bytes of zero.
SweepEntry *sweep_table_add(SweepTable *table, int64_t key, size_t item_size);

// Releases the items that are not marked, and clears the marks of the others.
void sweep_table_sweep(SweepTable *table, SweepRelease *release);
// Here `release` may not refuse.
void sweep_table_free(SweepTable *table, SweepRelease *release);
