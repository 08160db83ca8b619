#include "io/panel/mailbox.h"

#include <string.h>

#include "os/lock.h"

enum { FIRST_REPLY_CAPACITY = 1024 };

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
    bool has_buffer[PREVIEW_COUNT]; // the server thread's own
    Lock lock;                      // guards the editions, and all below
    Demand for_state;
    Demand for_preview[PREVIEW_COUNT];
    PanelState *state;
    Bitmap previews[PREVIEW_COUNT];
    Reply *replies;
    int reply_count;
    int reply_capacity;
};

Bitmap preview_buffer_create(void) {
    Bitmap buffer = {0};
    buffer.pixels =
        memory_zeroed((size_t)LARGEST_PREVIEW_SIDE * LARGEST_PREVIEW_SIDE, sizeof *buffer.pixels);
    return buffer;
}

Mailbox *mailbox_create(void (*wake)(void *context), void *context) {
    Mailbox *mailbox = memory_zeroed(1, sizeof *mailbox);
    mailbox->wake = wake;
    mailbox->context = context;
    mailbox->replies = memory_zeroed(FIRST_REPLY_CAPACITY, sizeof(Reply));
    mailbox->reply_capacity = FIRST_REPLY_CAPACITY;
    return mailbox;
}

void mailbox_destroy(Mailbox *mailbox) {
    panel_state_release(mailbox->state);
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        free(mailbox->previews[i].pixels);
    }
    free(mailbox->replies);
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
    lock_release(&mailbox->lock);
    mailbox->wake(mailbox->context);
}

void mailbox_post_state(Mailbox *mailbox, PanelState *state) {
    lock_take(&mailbox->lock);
    PanelState *old = mailbox->state;
    mailbox->state = state;
    announce(mailbox, &mailbox->for_state);
    panel_state_release(old);
}

static Bitmap copy_of(const Bitmap *picture) {
    Bitmap copy = bitmap_create(picture->width, picture->height);
    memcpy(copy.pixels, picture->pixels, bitmap_area(picture) * sizeof *copy.pixels);
    return copy;
}

void mailbox_post_preview(Mailbox *mailbox, Preview preview, Bitmap *picture) {
    lock_take(&mailbox->lock);
    Bitmap old = mailbox->previews[preview];
    mailbox->previews[preview] = *picture;
    *picture = old;
    announce(mailbox, &mailbox->for_preview[preview]);
}

void mailbox_post_reply(Mailbox *mailbox, const Reply *reply) {
    lock_take(&mailbox->lock);
    if (mailbox->reply_count == mailbox->reply_capacity) {
        mailbox->reply_capacity *= 2;
        mailbox->replies = memory_checked(
            realloc(mailbox->replies, (size_t)mailbox->reply_capacity * sizeof(Reply)));
    }
    mailbox->replies[mailbox->reply_count++] = *reply;
    lock_release(&mailbox->lock);
    mailbox->wake(mailbox->context);
}

Reply *mailbox_take_replies(Mailbox *mailbox, int *count) {
    lock_take(&mailbox->lock);
    Reply *replies = memory_zeroed((size_t)mailbox->reply_count, sizeof(Reply));
    memcpy(replies, mailbox->replies, (size_t)mailbox->reply_count * sizeof(Reply));
    *count = mailbox->reply_count;
    mailbox->reply_count = 0;
    lock_release(&mailbox->lock);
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
    lock_take(&mailbox->lock);
    PanelState *state = panel_state_hold(mailbox->state);
    lock_release(&mailbox->lock);
    return state;
}

static bool has_come(Mailbox *mailbox, Demand *demand, uint64_t *edition) {
    lock_take(&mailbox->lock);
    if (*edition == 0) {
        *edition = demand->edition + 1;
        demand->is_wanted = true;
    }
    bool is_posted = demand->edition >= *edition;
    lock_release(&mailbox->lock);
    return is_posted;
}

PanelState *mailbox_fresh_state(Mailbox *mailbox, uint64_t *edition) {
    return has_come(mailbox, &mailbox->for_state, edition) ? mailbox_latest_state(mailbox) : NULL;
}

Bitmap mailbox_fresh_preview(Mailbox *mailbox, Preview preview, uint64_t *edition) {
    if (!mailbox->has_buffer[preview]) { // so the render thread does not look at it yet
        mailbox->previews[preview] = preview_buffer_create();
        mailbox->has_buffer[preview] = true;
    }
    if (!has_come(mailbox, &mailbox->for_preview[preview], edition)) {
        return (Bitmap){0};
    }
    lock_take(&mailbox->lock);
    Bitmap copy = copy_of(&mailbox->previews[preview]);
    lock_release(&mailbox->lock);
    return copy;
}
