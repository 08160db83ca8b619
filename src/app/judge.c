#include "app/judge.h"

#include "base/clock.h"

// The glimpses are out of step with any likely beat, and span more than one.
enum { SETTLING_TICKS = 60, TICKS_BETWEEN_GLIMPSES = 17, GLIMPSES = 6 };
// Two quick ones as the glide begins say whether the parent moved at all.
enum { PARENT_GLIMPSES = 2, TICKS_BETWEEN_PARENTS = 4 };
static const float STILL_PARENT = 0.002f;

static void watch_deck(Judge *judge, Engine *engine, int deck, Queue *events) {
    const Trial *trial = &engine->show->decks[deck].history.trial;
    Peek *peek = &engine->renderer->peeks[deck];
    Vitals *parent = &judge->cases[deck].parent;
    Vitals *child = &judge->cases[deck].child;
    uint8_t pixels[GLIMPSE_PIXELS][4];
    if (peek_take(peek, pixels)) {
        vitals_see(parent->glimpses < PARENT_GLIMPSES ? parent : child,
                   (const uint8_t(*)[4])pixels);
    }
    if (trial->number != judge->cases[deck].trial) {
        judge->cases[deck].trial = trial->number;
        judge->cases[deck].next_tick = parent->glimpses = 0;
        *child = (Vitals){0};
    }
    if (!trial->is_open || trial->ticks < judge->cases[deck].next_tick) {
        return;
    }
    if (child->glimpses == GLIMPSES) {
        Health health = vitals_health(child);
        health = health == HEALTH_FROZEN && parent->motion < STILL_PARENT ? HEALTH_SOUND : health;
        queue_push(events, &(Event){EVENT_VERDICT, clock_seconds(),
                                    .verdict = {deck, trial->number, health}});
    } else if (peek_ask(peek, deck, (Size){GLIMPSE_WIDTH, GLIMPSE_HEIGHT})) {
        judge->cases[deck].next_tick =
            trial->ticks + (parent->glimpses == 0   ? TICKS_BETWEEN_PARENTS
                            : parent->glimpses == 1 ? trial->gliding_ticks + SETTLING_TICKS
                                                    : TICKS_BETWEEN_GLIMPSES);
    }
}

void judge_watch(Judge *judge, Engine *engine, Queue *events) {
    for (int deck = 0; deck < DECK_COUNT; deck++) {
        watch_deck(judge, engine, deck, events);
    }
}
