#include "engine/picture_check.h"

#include "os/clock.h"

// The glimpses are out of step with any likely beat, and span more than one.
enum { SETTLING_TICKS = 60, TICKS_BETWEEN_GLIMPSES = 17, GLIMPSES = 6 };
// Two quick ones as the glide begins say whether the parent moved at all.
enum { PARENT_GLIMPSES = 2, TICKS_BETWEEN_PARENTS = 4 };
static const float STILL_PARENT = 0.002f;

static void watch_deck(PictureCheck *check, Engine *engine, int deck, Queue *events) {
    const Trial *trial = &engine->show->mixer.decks[deck].history.trial;
    PictureStatistics *parent = &check->cases[deck].parent;
    PictureStatistics *child = &check->cases[deck].child;
    uint8_t pixels[GLIMPSE_PIXELS][4];
    if (renderer_take_preview(engine->renderer, deck, pixels)) {
        picture_statistics_see(parent->glimpses < PARENT_GLIMPSES ? parent : child,
                               (const uint8_t(*)[4])pixels);
    }
    if (trial->number != check->cases[deck].trial) {
        check->cases[deck].trial = trial->number;
        check->cases[deck].next_tick = parent->glimpses = 0;
        *child = (PictureStatistics){0};
    }
    if (!trial->is_open || trial->ticks < check->cases[deck].next_tick) {
        return;
    }
    if (child->glimpses == GLIMPSES) {
        Health health = picture_statistics_health(child);
        health = health == HEALTH_FROZEN && parent->motion < STILL_PARENT ? HEALTH_GOOD : health;
        queue_push(events, &(Event){EVENT_VERDICT, clock_seconds(),
                                    .verdict = {deck, trial->number, health}});
    } else if (renderer_ask_preview(engine->renderer, deck, deck,
                                    (Size){GLIMPSE_WIDTH, GLIMPSE_HEIGHT})) {
        check->cases[deck].next_tick =
            trial->ticks + (parent->glimpses == 0   ? TICKS_BETWEEN_PARENTS
                            : parent->glimpses == 1 ? trial->gliding_ticks + SETTLING_TICKS
                                                    : TICKS_BETWEEN_GLIMPSES);
    }
}

void picture_check_watch(PictureCheck *check, Engine *engine, Queue *events) {
    for (int deck = 0; deck < DECK_COUNT; deck++) {
        watch_deck(check, engine, deck, events);
    }
}
