#include "support/saving.h"

#include "live/saver.h"
#include "support/scratch.h"

static struct {
    WaitingSaves waiting;
    Queue *events;
    Saver *saver;
    Show *show;
    Saving seen;
    char *home;
} rig;

static void reply(void *context, const Reply *reply) {
    (void)context;
    rig.seen.last = *reply;
    rig.seen.count++;
}

static void save(void *context, const Save *save) {
    (void)context;
    saver_add(rig.saver, save);
}

static void note_nothing(void *context, const char *path, FileRole role, uint32_t stamp) {
    (void)context, (void)path, (void)role, (void)stamp;
}

void let_disk_answer(void) {
    saver_write(rig.saver, true, note_nothing, NULL);
    for (Event event; queue_take(rig.events, &event, 1) > 0; event_free(&event)) {
        send_event(rig.show, event);
        saver_acknowledge(&event.saved);
    }
}

Saving *saving_start(Show *show) {
    rig.home = scratch_create();
    set_variable("XDG_CONFIG_HOME", rig.home);
    rig.seen = (Saving){0};
    text_put(rig.seen.folder, sizeof rig.seen.folder, "%s/myxo", rig.home);
    rig.events = queue_create(64, sizeof(Event));
    rig.saver = saver_create(&rig.waiting, rig.events, test_nodes());
    rig.show = show;
    show->outlets = (Outlets){.reply = reply, .save = save};
    return &rig.seen;
}

void saving_stop(void) {
    assert_null(waiting_saves_next(&rig.waiting, NULL));
    free(rig.saver);
    queue_destroy(rig.events);
    free_show(rig.show);
    scratch_remove(rig.home);
}
