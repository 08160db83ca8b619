// From a command line to a show that is ready for its first frame.
#pragma once

#include "cli/options.h"
#include "show/show.h"

// Builds the set from `operands`, opens deck 1 on its first scene, and applies each --set.
// Reports what is wrong, and gives the exit status.
int setup_show(Show *show, const TextList *operands, const Options *options);

// For a show that is being taken up again, whatever has become of its files. The decks stay empty.
void setup_show_anyhow(Show *show, const TextList *operands, const Options *options);

// A flag comes before the settings, and a render is for no venue.
void setup_overrule_settings(Show *show, const Options *options);

// Only the --set flags.
int setup_apply_assignments(Show *show, const Options *options);

// What --quality comes to for a frame of this size. It needs an OpenGL context.
float setup_quality(const Options *options, Size frame);

// By the flag, or else the settings; NULL if by neither.
const char *setup_wanted_display(const Show *show, const Options *options);
