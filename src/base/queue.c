#include "base/queue.h"

#include <string.h>

#include "base/memory.h"
#include "os/lock.h"

struct Queue {
    Lock lock;
    char *items;
    size_t item_size;
    int capacity;
    int oldest;
    int count;
};

Queue *queue_create(int capacity, size_t item_size) {
    Queue *queue = memory_zeroed(1, sizeof *queue);
    queue->items = memory_zeroed((size_t)capacity, item_size);
    queue->item_size = item_size;
    queue->capacity = capacity;
    return queue;
}

void queue_destroy(Queue *queue) {
    free(queue->items);
    free(queue);
}

static void *slot(const Queue *queue, int offset) {
    return queue->items + (size_t)((queue->oldest + offset) % queue->capacity) * queue->item_size;
}

bool queue_push(Queue *queue, const void *item) {
    lock_take(&queue->lock);
    bool has_room = queue->count < queue->capacity;
    if (has_room) {
        memcpy(slot(queue, queue->count++), item, queue->item_size);
    }
    lock_release(&queue->lock);
    return has_room;
}

int queue_take(Queue *queue, void *items, int most) {
    lock_take(&queue->lock);
    int taken = queue->count < most ? queue->count : most;
    for (int i = 0; i < taken; i++) {
        memcpy((char *)items + (size_t)i * queue->item_size, slot(queue, i), queue->item_size);
    }
    queue->count -= taken;
    // Starting over when empty keeps a quiet queue in its first few pages.
    queue->oldest = queue->count ? (queue->oldest + taken) % queue->capacity : 0;
    lock_release(&queue->lock);
    return taken;
}
