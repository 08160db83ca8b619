// Keeps a live show's checkpoint: in the lifeline for a restart, and on disk for --resume.
#pragma once

#include "app/lifeline.h"
#include "app/options.h"
#include "show/show.h"

typedef struct Keeper Keeper;

// The caller frees it.

Keeper *keeper_start(Show *show, const Opening *opening, const Options *options,
                     Lifeline *lifeline);
void keeper_stop(Keeper *keeper);

// Neither waits for the disk. The second is for every frame.
void keeper_keep_now(Keeper *keeper);
void keeper_follow(Keeper *keeper, double time);
