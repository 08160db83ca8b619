// Writes a hand's changes of the venue's settings back into their file, a moment later.
#include "base/log.h"
#include "document/comments.h"
#include "document/write.h"
#include "scene/knobs_draft.h"
#include "show/settings_file.h"

enum { TICKS_BEFORE_SAVING = 60 };

void settings_touch(Settings *settings) {
    settings->ticks_to_saving = TICKS_BEFORE_SAVING;
}

static void draft_rows(Item *draft, const char *key, Knobs *knobs, int first, int last) {
    for (int row = first; row <= last; row++) {
        Knob *knob = &knobs->knob[row];
        if (!param_values_equal(&knob->base, &knob->saved)) {
            knobs_write_one(item_at(draft, key), knobs->table.rows[row].name, knobs, row);
            knob->saved = knob->base;
        }
    }
}

static void save(Show *show) {
    Settings *settings = &show->settings;
    Problems ignored = {0}; // it has been read once already
    Item *draft = memory_checked(document_parse_commented("", settings->text, &ignored));
    draft_rows(draft, "projector", &show->projector, PROJECTOR_FIRST_CORNER, PROJECTOR_BLACK_LEVEL);
    draft_rows(draft, "audio", &show->listening, LISTENING_TRIM, LISTENING_GATE);
    free(settings->text.bytes);
    settings->text = document_write(draft);
    document_free(draft);
    show->outlets.save(show->outlets.context, FILE_SETTINGS, settings->path, settings->text);
}

void settings_save_now(Show *show) {
    Settings *settings = &show->settings;
    bool is_due = settings->ticks_to_saving > 0 && settings->path && show->outlets.save;
    settings->ticks_to_saving = 0;
    if (is_due && settings->is_broken) {
        log_limited("the projector and the sound check are not saved until %s is mended",
                    settings->path);
    } else if (is_due) {
        save(show);
    }
}

void settings_tick(Show *show) {
    if (show->settings.ticks_to_saving == 1) {
        settings_save_now(show);
    } else if (show->settings.ticks_to_saving > 1) {
        show->settings.ticks_to_saving--;
    }
}
