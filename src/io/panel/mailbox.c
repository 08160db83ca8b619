#include "io/panel/mailbox.h"

#include <SDL_mutex.h>
#include <string.h>

// Something that is made on request.
typedef struct {
    atomic_bool is_wanted;
    uint64_t edition;
} Demand;

struct Mailbox {
    atomic_int followers;
    atomic_bool has_newcomer;
    void (*wake)(void *context);
    void *context;
    SDL_mutex *lock; // guards the editions, and all below
    Demand for_state;
    Demand for_preview[PREVIEW_COUNT];
    PanelState *state;
    Bitmap previews[PREVIEW_COUNT];
    Reply *replies;
    int reply_count;
};

Mailbox *mailbox_create(void (*wake)(void *context), void *context) {
    Mailbox *mailbox = memory_zeroed(1, sizeof *mailbox);
    mailbox->lock = memory_checked(SDL_CreateMutex());
    mailbox->wake = wake;
    mailbox->context = context;
    return mailbox;
}

void mailbox_destroy(Mailbox *mailbox) {
    panel_state_release(mailbox->state);
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        free(mailbox->previews[i].pixels);
    }
    free(mailbox->replies);
    SDL_DestroyMutex(mailbox->lock);
    free(mailbox);
}

bool mailbox_wants_state(const Mailbox *mailbox) {
    return mailbox->followers > 0 || mailbox->for_state.is_wanted;
}

bool mailbox_wants_preview(const Mailbox *mailbox, Preview preview) {
    return mailbox->for_preview[preview].is_wanted;
}

bool mailbox_take_newcomer(Mailbox *mailbox) {
    return atomic_exchange(&mailbox->has_newcomer, false);
}

// Unlocks.
static void announce(Mailbox *mailbox, Demand *demand) {
    demand->is_wanted = false;
    demand->edition++;
    SDL_UnlockMutex(mailbox->lock);
    mailbox->wake(mailbox->context);
}

void mailbox_post_state(Mailbox *mailbox, PanelState *state) {
    SDL_LockMutex(mailbox->lock);
    PanelState *old = mailbox->state;
    mailbox->state = state;
    announce(mailbox, &mailbox->for_state);
    panel_state_release(old);
}

static Bitmap copy_of(const Bitmap *picture) {
    size_t bytes = (size_t)picture->width * (size_t)picture->height * sizeof *picture->pixels;
    return (Bitmap){picture->width, picture->height,
                    memcpy(memory_checked(malloc(bytes)), picture->pixels, bytes)};
}

void mailbox_post_preview(Mailbox *mailbox, Preview preview, const Bitmap *picture) {
    Bitmap copy = copy_of(picture);
    SDL_LockMutex(mailbox->lock);
    free(mailbox->previews[preview].pixels);
    mailbox->previews[preview] = copy;
    announce(mailbox, &mailbox->for_preview[preview]);
}

void mailbox_post_reply(Mailbox *mailbox, const Reply *reply) {
    SDL_LockMutex(mailbox->lock);
    *ARRAY_APPEND(mailbox->replies, mailbox->reply_count) = *reply;
    SDL_UnlockMutex(mailbox->lock);
    mailbox->wake(mailbox->context);
}

Reply *mailbox_take_replies(Mailbox *mailbox, int *count) {
    SDL_LockMutex(mailbox->lock);
    Reply *replies = mailbox->replies;
    *count = mailbox->reply_count;
    mailbox->replies = NULL;
    mailbox->reply_count = 0;
    SDL_UnlockMutex(mailbox->lock);
    return replies;
}

void mailbox_follow(Mailbox *mailbox) {
    mailbox->followers++;
    mailbox->has_newcomer = true;
}

void mailbox_unfollow(Mailbox *mailbox) {
    mailbox->followers--;
}

PanelState *mailbox_latest_state(Mailbox *mailbox) {
    SDL_LockMutex(mailbox->lock);
    PanelState *state = panel_state_hold(mailbox->state);
    SDL_UnlockMutex(mailbox->lock);
    return state;
}

static bool has_come(Mailbox *mailbox, Demand *demand, uint64_t *edition) {
    SDL_LockMutex(mailbox->lock);
    if (*edition == 0) {
        *edition = demand->edition + 1;
        demand->is_wanted = true;
    }
    bool is_posted = demand->edition >= *edition;
    SDL_UnlockMutex(mailbox->lock);
    return is_posted;
}

PanelState *mailbox_fresh_state(Mailbox *mailbox, uint64_t *edition) {
    return has_come(mailbox, &mailbox->for_state, edition) ? mailbox_latest_state(mailbox) : NULL;
}

Bitmap mailbox_fresh_preview(Mailbox *mailbox, Preview preview, uint64_t *edition) {
    if (!has_come(mailbox, &mailbox->for_preview[preview], edition)) {
        return (Bitmap){0};
    }
    SDL_LockMutex(mailbox->lock);
    Bitmap copy = copy_of(&mailbox->previews[preview]);
    SDL_UnlockMutex(mailbox->lock);
    return copy;
}
