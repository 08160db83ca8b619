#include "show/show_files.h"

#include "base/open_problems.h"
#include "show/cue.h"
#include "show/reload.h"

void show_load_file(Show *show, FileRole role, const char *path, FileText text,
                    Problems *problems) {
    if (role == FILE_SET) {
        sets_reload(&show->sets, path, text, problems);
        return;
    }
    if (role == FILE_ASIDE) {
        catalog_store_aside(&show->catalog, path, text);
    } else {
        mixer_reload_scene(&show->mixer, &show->addresses, path, text, problems);
    }
    if (problems->count == 0) {
        sets_refresh(&show->sets, role == FILE_ASIDE); // which may stand in for another of its name
    }
}

void show_lose_file(Show *show, const char *path) {
    int entry = catalog_find_path(&show->catalog, path);
    catalog_remove(&show->catalog, path);
    sets_forget(&show->sets, path, NULL);
    problems_post(&(Problems){0}, path);
    if (entry >= 0) {
        sets_refresh(&show->sets, true);
        for (Deck *deck = show->mixer.decks; deck < show->mixer.decks + ALL_DECKS; deck++) {
            Scene *scene = deck_newest(deck);
            deck->place = catalog_find_place(&show->catalog, scene->entry);
            scene->is_edited |= scene->entry == entry; // the deck now has the only copy
        }
    }
}

void show_rename_file(Show *show, FileRole role, const char *path, const char *new_path,
                      FileText text) {
    Problems problems = {0};
    int entry = role == FILE_SCENE ? catalog_find_path(&show->catalog, path) : -1;
    if (entry < 0) {
        sets_forget(&show->sets, path, new_path);
        show_load_file(show, role, new_path, text, &problems);
    } else {
        catalog_replace(&show->catalog, entry, new_path, text);
        show->catalog.entries[entry].was_renamed = true;
    }
    for (Deck *deck = show->mixer.decks; entry >= 0 && deck < show->mixer.decks + ALL_DECKS;
         deck++) {
        if (deck_newest(deck)->entry == entry) {
            cue_follow_name(deck);
        }
        if (!deck_newest(deck)->is_edited) {
            reload_scene(deck, entry, &problems);
        }
    }
    problems_post(&(Problems){0}, path);
    problems_report(&problems);
}
