// A text as code points, and what Unicode says of each.
#pragma once

#include <hb.h>
#include <stdbool.h>

#include "param/param.h"

// A cluster is what a reader takes for one letter: a base with its accents, or a whole emoji.
typedef struct {
    int count;
    uint32_t codes[PARAM_TEXT_SIZE];
    hb_script_t scripts[PARAM_TEXT_SIZE]; // spaces, digits and emoji take their neighbours'
    bool starts_cluster[PARAM_TEXT_SIZE];
} Letters;

typedef struct {
    const uint32_t *codes;
    int count;
} Cluster;

typedef enum {
    PRESENTATION_TEXT,
    PRESENTATION_EMOJI,
    PRESENTATION_EMOJI_ASKED, // by a variation selector
} Presentation;

// Drops what cannot be printed, and the blanks at both ends. The caller frees the result.
Letters *letters_read(const char *utf8);

Cluster letters_cluster_at(const Letters *letters, int start);
// True if a line may start there.
bool letters_can_break_at(const Letters *letters, int index);

Presentation cluster_presentation(Cluster cluster);

// True of joiners, selectors and the like, which a font need not have.
bool letter_is_ignorable(uint32_t code);
// True of those, and of spaces.
bool letter_is_blank(uint32_t code);
