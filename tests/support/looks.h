// Judges a scene's pictures: whether they are black, blown out, still, flat or deaf.
#pragma once

#include "support/test_scene.h"

// Each asks for more than the last.
typedef enum { LOOKS_PASSABLE, LOOKS_GOOD, LOOKS_KICKING } LooksWanted;

// Just before a beat, and just after.
typedef struct {
    Miniature before;
    Miniature after;
} BeatLook;

// Reports on two or more beats in a row.
void looks_judge(TestScene *tested, const BeatLook *beats, int count, LooksWanted wanted);
