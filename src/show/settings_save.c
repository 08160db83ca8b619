// Writes a hand's changes of the venue's settings back into their file, a moment later.
#include "base/log.h"
#include "document/comments.h"
#include "document/write.h"
#include "scene/knobs_draft.h"
#include "show/settings.h"

enum { TICKS_BEFORE_SAVING = 60 };

void settings_touch(Settings *settings) {
    settings->ticks_to_saving = TICKS_BEFORE_SAVING;
}

static void draft_rows(Item *draft, const char *key, Knobs *knobs) {
    for (int row = 0; row < knobs->table.count; row++) {
        Knob *knob = &knobs->knob[row];
        if ((knobs->table.rows[row].flags & PARAM_OF_VENUE) &&
            !param_values_equal(&knob->base, &knob->saved)) {
            knobs_write_one(item_at(draft, key), knobs->table.rows[row].name, knobs, row);
            param_value_keep(&knob->saved, &knob->base);
        }
    }
}

static void save(Settings *settings) {
    Problems problems = {0};
    Item *draft = document_parse_commented(settings->path, settings->text, &problems);
    if (problems_report(&problems)) {
        return;
    }
    draft_rows(draft, "projector", settings->mixer->projector);
    draft_rows(draft, "audio", settings->listening);
    free(settings->text.bytes);
    settings->text = document_write(draft);
    document_free(draft);
    outlets_save(settings->outlets, (FileChange){FILE_SETTINGS, settings->path, settings->text},
                 &(Command){0});
}

void settings_save_now(Settings *settings) {
    bool is_due = settings->ticks_to_saving > 0 && settings->path && settings->outlets->save;
    settings->ticks_to_saving = 0;
    if (is_due && settings->is_broken) {
        log_limited("the projector and the sound check are not saved until %s is mended",
                    settings->path);
    } else if (is_due) {
        save(settings);
    }
}

void settings_tick(Settings *settings) {
    if (settings->ticks_to_saving == 1) {
        settings_save_now(settings);
    } else if (settings->ticks_to_saving > 1) {
        settings->ticks_to_saving--;
    }
}
