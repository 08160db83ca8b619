// The set files that are playing, the section that they are in, and those that can be switched to.
#pragma once

#include "show/mixer.h"
#include "show/set_file.h"

enum { SET_LOAD, SET_SECTION, SET_NEXT, SET_PREVIOUS, SET_ADD, SET_TITLE, SET_MISSING };

typedef struct {
    char *name;
    char *path;
    FileText text;
} KnownSet;

// A scene that a hand has put into a section.
typedef struct {
    char section[NAME_SIZE];
    int entry;
} Addition;

typedef struct {
    Mixer *mixer;
    Knobs *brand;
    const Addresses *addresses;
    Knobs knobs;      // see show/set_addresses.h
    char *own_folder; // where new ones go
    KnownSet *known;
    int known_count;
    SetFile **playing; // the command line may name several
    int playing_count;
    uint32_t loads; // counts the files that have begun to play
    int section;
    char lost_section[NAME_SIZE]; // that a save took away while it played
    int top_entries[ALL_DECKS -
                    DECK_COUNT]; // what the show file last said of the hold and the overlay
    Addition *additions;
    int addition_count;
    bool was_switched; // away from what the command line named
    bool was_renamed;  // one that played, so the command line may not lead to it
} Sets;

void sets_init(Sets *sets, Mixer *mixer, Knobs *brand, const Addresses *addresses);
void sets_free(Sets *sets);

// The playing file that has the sections, brand and routes: the first show file, or else the first
// of all. NULL if none plays.
SetFile *sets_show_file(const Sets *sets);

// Keeps a copy, for a switch to find by its name. Of two with one name, the later is found.
void sets_know(Sets *sets, const char *path, FileText text);
const KnownSet *sets_find(const Sets *sets, const char *name);

// `refused` is as SetSurroundings has it.
SetFile *sets_read(Sets *sets, const char *path, FileText text, const TextList *refused,
                   Problems *problems);

// Both take the file, and leave the decks alone. The first puts its scenes at the end of the set,
// and the second in place of all others.
void sets_add(Sets *sets, SetFile *file);
void sets_switch(Sets *sets, SetFile *file);

// A set file was saved. With any problem, what plays stays as it is.
void sets_reload(Sets *sets, const char *path, FileText text, Problems *problems);

// A scene was saved, which may be one that was missing, or have variants; or one is gone.
void sets_refresh(Sets *sets, bool has_lost_one);

// The file is gone or, unless `new_path` is NULL, has another name. If it is playing, it plays on.
void sets_forget(Sets *sets, const char *path, const char *new_path);

bool sets_is_playing(const Sets *sets, const char *path);

void sets_enter_section(Sets *sets, int section);

// For the rest of the night, at the end of that section or of a set that has none.
void sets_add_scene(Sets *sets, const char *section, int entry);

// The show file's routes and tracks, before the mixer's tick.
void sets_tick(Sets *sets, const Signals *signals);
