#include "support/timed_show.h"

#include "show/cue.h"

static const char PATH[] = "demo.yaml";

Show *timed_show(const char *text) {
    static const char SCENE[] =
        MOULD "macros: {energy: 0.5}\ntimeline: [{to: m/opacity, keys: {0: 0, 16: 1}}]";
    Show *show = empty_show();
    for (char path[] = "a.yaml"; path[0] <= 'c'; path[0]++) {
        catalog_store(&show->catalog, path, text_of(SCENE));
    }
    Problems problems = {0};
    SetFile *file = sets_read(&show->sets, PATH, text_of(text), NULL, &problems);
    assert_false(problems_report(&problems) || problems_report(&file->missing));
    sets_know(&show->sets, PATH, text_of(text));
    sets_add(&show->sets, file);
    cue_neighbour(&show->mixer.decks[0], 1);
    return show;
}

void save_timed_show(Show *show, const char *text) {
    send_event(show, (Event){EVENT_FILE, .file = {FILE_SET, (char *)PATH, text_of(text)}});
}
