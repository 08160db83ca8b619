// Finds scenes, sets and mappings on disk and hands them to a show.
#pragma once

#include "base/recorded_reads.h"
#include "control/learn.h"
#include "show/show.h"

// Makes the user's and the shipped scenes, and the media folder's pictures and clips, known by
// name.
void gather_scenes(Catalog *catalog);

// The shipped set, then the user's scenes. A broken one of those is reported and left in place,
// for a later save to mend.
void gather_default_set(Show *show, Problems *problems);

// Adds a scene's name or file, a picture, a clip, a set file or a folder to the set. A folder's
// broken scenes are only reported, and so is what a show file lacks, or any set if it `is_live`.
// Anything else must be sound.
void gather_operand(Show *show, const char *operand, bool is_live, Problems *problems);

// In place of that, for the only operand. False unless it names a shipped demo, and no scene of the
// user's.
bool gather_demo(Show *show, const char *operand, bool is_live, Problems *problems);

// The path of the user's or the shipped set of this name, or NULL. The caller frees it.
char *gather_find_set(RecordedReads *reads, const char *name);

// Makes those sets known by name, with the files that they need. Call it once the set is built.
void gather_sets(Show *show);

// The user's settings.yaml, if there is one. A broken one is reported, and the defaults stay.
void gather_settings(Settings *settings);

// The shipped mappings, the user's, and those `named`. Only the named ones must be sound.
void gather_mappings(Mappings *mappings, Learn *learn, const TextList *named, Problems *problems);
