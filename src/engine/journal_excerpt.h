// Which part of a journal a render takes, and how its frames become the output's.
#pragma once

#include "engine/journal_reader.h"
#include "gpu/scope.h"
#include "media/destination.h"

enum { DEFAULT_FPS = 60 };

// What was asked for. Zero is unsaid, and so is a quality below 0.
typedef struct {
    const char *journal;
    const char *output;
    double from;
    double to;
    double frames;
    double fps;
    Size size;
    double quality;
    RenderFormat format;
    bool is_unlimited; // by the flash limiter, whatever the night had
    double lead_in;
    const char *sound;
    double sound_at; // into the journal; unsaid below 0
} ExcerptPlan;

typedef struct {
    double start; // the journal's first frame, on its own clock
    double from;  // these five count from there
    double to;
    double needed_from;  // where the show last started before it, with fresh simulations
    double lead_in_from; // until here it is drawn small
    double sound_at;
    Size size;
    double fps;     // 0 for one picture from each of the journal's frames
    long frames;    // to write
    bool is_remade; // at another size or quality, so the frames cannot be the same
    float quality;  // if so
} Excerpt;

// Reads the journal through, and rewinds it.
bool excerpt_plan(Excerpt *excerpt, JournalReader *reader, const ExcerptPlan *plan, Reason *reason);
