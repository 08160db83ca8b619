// A bounded first-in, first-out queue of fixed-size items, for any number of threads.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Queue Queue;

Queue *queue_create(int capacity, size_t item_size);
void queue_destroy(Queue *queue);

// Copies the item in. False if the queue is full.
bool queue_push(Queue *queue, const void *item);

// Moves up to `most` of the oldest items into `items` and gives their number.
int queue_take(Queue *queue, void *items, int most);
