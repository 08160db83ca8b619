// What a set file says around its `timeline`: the music, the length, and Rocket's tracks.
// docs/demos.md has the format.
#pragma once

#include "base/recorded_reads.h"
#include "document/document.h"
#include "show/catalog.h"

enum { END_QUIT, END_STAY, END_LOOP };
extern const ParamChoice SEQUENCE_ENDS[];

enum { DEFAULT_ROWS_A_BEAT = 8 };

// A number that is unsaid is 0.
typedef struct {
    bool is_there; // the file has any of these keys
    bool is_taken; // the sequencer has seen this reading
    char *music;   // a path, or NULL
    double bpm;
    double first_beat; // seconds into the music
    double length;     // beats
    int end;
    char *rocket_path;
    bool lacks_rocket_file; // which it names
    int rows_a_beat;
    TextList rocket_names; // of the tracks to ask an editor for
    Timeline rocket;       // as they were saved
} SequenceFile;

// `timeline` has been read from the same root. A mistake in Rocket's file is one too.
void sequence_file_read(SequenceFile *file, const Item *root, const Timeline *timeline,
                        RecordedReads *reads, const Addresses *addresses, Problems *problems);
void sequence_file_free(SequenceFile *file);

// Has `reads` learn what reading it will ask of the disk, whatever is wrong with the file.
void sequence_file_foresee(const Item *root, RecordedReads *reads);

typedef struct {
    const Catalog *catalog;
    const int *entries; // all that the file uses, with its logos, hold and overlay
    int count;
    int *listed; // those that its sections list
    int listed_count;
    int places; // of its longest section
} SetScenes;

// Lists what the file or Rocket's tracks name and will have to play without: the music, a scene in
// a cue, or an address that none of its scenes has.
void sequence_file_find_missing(const SequenceFile *file, const Item *root,
                                const Timeline *timeline, SetScenes set, const Addresses *addresses,
                                Problems *missing);

// The deck whose `scene` that address is, or -1.
int sequence_cued_deck(const char *address);
