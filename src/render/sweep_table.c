#include "render/sweep_table.h"

#include "base/memory.h"

SweepEntry *sweep_table_add(SweepTable *table, int64_t key, size_t item_size) {
    SweepEntry *entry = ARRAY_APPEND(table->entries, table->count);
    *entry = (SweepEntry){key, .item = memory_zeroed(1, item_size)};
    return entry;
}

void sweep_table_sweep(SweepTable *table, SweepRelease *release) {
    int kept = 0;
    for (int i = 0; i < table->count; i++) {
        SweepEntry entry = table->entries[i];
        if (entry.is_marked || !release(entry.item)) {
            table->entries[kept++] =
                (SweepEntry){entry.key, entry.item, .is_leaving = !entry.is_marked};
        } else {
            free(entry.item);
        }
    }
    table->count = kept;
}

void sweep_table_free(SweepTable *table, SweepRelease *release) {
    for (int i = 0; i < table->count; i++) {
        release(table->entries[i].item);
        free(table->entries[i].item);
    }
    free(table->entries);
}
