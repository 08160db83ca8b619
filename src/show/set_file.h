// Reads a set file, which may hold a whole night; docs/night.md has the format. The scenes and
// logos that it names must be in the catalog already.
#pragma once

#include "show/catalog.h"
#include "show/hits.h"
#include "show/sequence_file.h"

enum { MOST_SECTIONS = 256, UNSAID = NO_ENTRY - 1, NOT_FOUND = UNSAID - 1 };

typedef struct {
    char name[NAME_SIZE];
    int *entries;
    int count;
    Knobs brand; // its own, over the show's
} Section;

typedef struct {
    char *path;
    FileText text;
    char *title;
    Section *sections; // a list of `scenes` is one with no name
    int section_count;
    bool is_show; // it has more than a title and scenes' names
    int overlay;  // both are an entry, NO_ENTRY, UNSAID or NOT_FOUND
    int hold;
    Knobs hits[HIT_COUNT];
    Scene *routes; // with its macros and its timeline
    SequenceFile sequence;
    int *named; // every entry that it uses, logos too
    int named_count;
    bool has_variants;
    Problems missing; // what it plays without
} SetFile;

// What it is read against.
typedef struct {
    Catalog *catalog;
    const Addresses *addresses;
    const Hit *hits;
    const TextList *refused; // names that have been reported already; may be NULL
} SetSurroundings;

// NULL, with problems, if the file itself has a mistake. The catalog is then left alone.
SetFile *set_file_read(const char *path, FileText text, SetSurroundings around, Problems *problems);
void set_file_free(SetFile *file);

// False if that would give NULL. It looks for nothing that the file names, and so stores no
// variant.
bool set_file_check(const char *path, FileText text, SetSurroundings around, Problems *problems);

bool set_file_has_scenes(const SetFile *file);

// Its index, or -1.
int set_file_find_section(const SetFile *file, const char *name);
// The same, for the likeliest new name of a section of an older reading.
int set_file_find_renamed(const SetFile *file, const SetFile *old, int old_section);
