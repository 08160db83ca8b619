// settings.yaml, which holds what belongs to the venue; docs/shows.md has the format.
#pragma once

#include "document/document.h"
#include "show/show.h"

// True if it has a key that only settings have.
bool settings_are_in(const Item *root);

// What they leave out, as an empty text does, gets its default. Effects that stay keep their state,
// and only values edited in the file override the hands. With any problem, nothing changes.
void show_load_settings(Show *show, const char *path, FileText text, Problems *problems);

// The projector's shape, the trim and the gate are saved, with the file's comments, once the hand
// has come to rest.
void settings_touch(Settings *settings);
void settings_tick(Show *show);
void settings_save_now(Show *show);

void settings_free(Settings *settings);
