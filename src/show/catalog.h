// The text of every scene at hand, so that a cue never waits for a disk, and the set: those of
// them that next and previous walk through.
#pragma once

#include "scene/address.h"
#include "scene/scene.h"

enum { MOST_SET_SCENES = 4096, CRASHES_TO_BAR = 2 };
// In place of a count of crashes, for a scene whose shader took seconds a frame.
enum { BARRED_AS_SLOW = CRASHES_TO_BAR + 1 };

typedef struct {
    char *name;
    char *path;
    FileText text;
    float energy;      // that the text declares
    uint32_t revision; // the catalog's, when it was stored
    int crashes;       // at which this text was playing
    bool is_unsaved;   // a snapshot that no file holds yet
    bool is_aside;     // a shipped overlay, or a file of the media folder: no set has it unasked
    bool is_gone;      // its file is; nothing finds it, but a deck may still be playing it
    int lost_place;    // from 1, if it had one that no set file gave it when it went
    bool was_renamed;  // so the command line no longer leads to it
    bool is_checked;   // this text has been found sound
    char *variant_in;  // the section that has made it from the scene at `path`; else NULL
} CatalogEntry;

typedef struct {
    NodeSpecs nodes; // that the scenes are made of
    uint32_t last_node_id;
    CatalogEntry *entries;
    int entry_count;
    int *set;       // indices of entries
    int *listed_by; // for each of those: a number for the set file that put it there, or 0
    int set_count;
    int joined_count;     // of those, at its end: they came during the show
    uint32_t revision;    // counts every change
    char *start_folder;   // that relative paths start from; may be NULL
    char *own_folder;     // where snapshots go
    char *shipped_folder; // of scenes and sets, which myxo never changes; may be NULL
    char *media_folder;   // of the user's pictures, clips and resources; may be NULL
    TextList resources;   // the paths of the fonts and LUTs in the media folder
    bool set_is_open;     // new scenes join it
    bool has_sections;    // the set is one of them, which nothing joins unasked
    uint32_t switches;    // to another section or set
} Catalog;

// Stores a copy, in place of the entry with this path if there is one, and gives its index.
int catalog_store(Catalog *catalog, const char *path, FileText text);
void catalog_replace(Catalog *catalog, int entry, const char *path, FileText text);

// The same for a variant, which goes by its name and where it is listed. An unchanged one is left
// alone.
int catalog_store_variant(Catalog *catalog, const char *listed_in, const char *name,
                          const char *path, FileText text);

// For a file that was saved: a new one takes the place of a shipped scene of its name, and
// joins an open set.
int catalog_store_saved(Catalog *catalog, const char *path, FileText text);

// For a file that no set has unasked: a picture, clip or resource, or a scene whose name is free.
void catalog_store_aside(Catalog *catalog, const char *path, FileText text);

// For a file that is gone. It has its place again if it comes back.
void catalog_remove(Catalog *catalog, const char *path);

// True for a scene's or a set's file that myxo may change, and for one of the media folder.
bool catalog_is_users(const Catalog *catalog, const char *path);

// True if it lies where every myxo of this user finds it by its name.
bool catalog_is_known_by_name(const Catalog *catalog, const char *path);

// Lists the barred scenes among the open problems.
void catalog_post_barred(const Catalog *catalog);
// To follow its name.
const char *catalog_why_barred(const CatalogEntry *entry);
// A shader has been saved, so the scenes that were barred with it get another chance.
void catalog_pardon_users_of(Catalog *catalog, const NodeSpec *shader);

// NULL, with problems, if it is broken. The second does not say why: a cue of it will.
Scene *catalog_read(const Catalog *catalog, int entry, Problems *problems);
Scene *catalog_entry_parse(const CatalogEntry *entry, NodeSpecs nodes);

// Adds its problems, with those of the whole addresses that it names.
void catalog_check(Catalog *catalog, int entry, const Addresses *addresses, Problems *problems);

// False if the set is full.
bool catalog_add_to_set(Catalog *catalog, int entry);

// Puts these in the place of those that are `listed_by` this number, or else after the rest.
void catalog_put_list(Catalog *catalog, int list, const int *entries, int count);
void catalog_remove_place(Catalog *catalog, int place);

// There or just after, as what one set file lists must stay together.
void catalog_give_place(Catalog *catalog, int entry, int place);

// For one that comes during the show. It keeps a place that it has.
void catalog_join(Catalog *catalog, int entry);

// These give an index, or -1. Of two scenes with one name, the set's comes first.
int catalog_find_name(const Catalog *catalog, const char *name);
// These two find no variant. Of the set, the first favours only what no set file has put there.
int catalog_find_original(const Catalog *catalog, const char *name);
int catalog_find_path(const Catalog *catalog, const char *path);
int catalog_find_any_path(const Catalog *catalog, const char *path); // also one that is gone
int catalog_find_place(const Catalog *catalog, int entry);
// The set's first picture or clip that has this name but for its ending.
int catalog_find_stem(const Catalog *catalog, const char *stem);
bool catalog_entry_has_stem(const CatalogEntry *entry, const char *stem);

// The path of the picture, clip or resource with this name, or NULL.
const char *catalog_find_file(const Catalog *catalog, const char *name);

// For a name that is no file: a scene, or a shader that becomes one. -1, with a reason, if neither.
int catalog_take_name(Catalog *catalog, const char *name, Reason *reason);

// Always gives false.
bool catalog_refuse_name(const Catalog *catalog, const char *name, Reason *reason);

void catalog_free(Catalog *catalog);

// True if a word of the command line is a scene's name, and not a path.
bool catalog_knows_operand(const Catalog *catalog, const char *operand);
