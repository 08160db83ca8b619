// The font that a text asks for, and the system's others for the letters which that one lacks.
#pragma once

#include <fontconfig/fontconfig.h>

#include "base/recorded_reads.h"
#include "nodes/text/font.h"

typedef struct Candidate Candidate;

typedef struct {
    Font *first;
    bool is_generic; // as `serif` is: the user has named no font in particular
    RecordedReads *reads;
    FcPattern *wanted;
    FcFontSet *installed; // the nearest first; NULL until a letter needs one
    Candidate *candidates;
    int open_count;
} Fonts;

// `name` is a family, with an optional style as in "DejaVu Serif:bold", or a font file beside
// `named_in`. `reads` is told of each file that is opened. Close them after a failure too.
bool fonts_open(Fonts *fonts, const char *name, const char *named_in, RecordedReads *reads,
                Reason *reason);
void fonts_close(Fonts *fonts);

// Gives each letter a font. One that none has gets the first, and is refused.
bool fonts_choose(Fonts *fonts, const Letters *letters, Font *chosen[], Reason *reason);
