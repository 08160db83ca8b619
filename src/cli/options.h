// The command line. One table of flags yields the parsing and the help.
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "analysis/analyzer.h"
#include "engine/setup.h"
#include "render/quality.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_RENDER,
    COMMAND_CHECK,
    COMMAND_LIST,
    COMMAND_ANALYZE,
    COMMAND_BENCH,
    COMMAND_PROFILE,
    COMMAND_DOCTOR,
    COMMAND_COUNT,
} CommandKind;

#define UNSAID_QUALITY (-2.0) // for a render
#define UNSAID_TIME (-1.0)    // for the first beat

// Zero, where nothing else is said, means that the flag was not given.
typedef struct {
    CommandKind command;
    TextList operands;
    TextList flags;     // each as --NAME or --NAME=VALUE; the texts below point into these
    int recalled_count; // at the end of those, from the last show
    bool help;
    bool version;
    bool json;
    bool beats;
    bool bars;

    bool windowed;
    bool headless;
    const char *display;
    Size size;
    double quality;
    double seconds;
    double frames;
    double fps;
    double seed;
    const char *output;
    const char *output_name;
    double from;
    double to;
    double audio_at;
    double lead_in;
    bool look_ahead;
    double first_beat;
    bool loop;
    double loop_bars;
    double blend;
    bool alpha;
    const char *codec;
    double supersample;
    double motion_blur;
    double shutter;
    const char *record;
    const char *share;
    const char *journal;

    const char *audio;
    ChannelMask audio_channels;
    TextList mappings;
    TextList assignments; // ADDRESS=VALUE
    double osc_port;
    TextList osc_allowed;
    TextList osc_receivers;
    double panel_port;
    bool lan;
    bool open_panel;
    bool link;
    const char *midi_clock;
    const char *rocket;
    bool resume;
    TextList forgotten;
    bool unsupervised;
    double clock;
} Options;

// Call `options_free` whatever it gives.
bool options_parse(Options *options, int count, char **arguments, Reason *reason);
void options_free(Options *options);

// Whether one of `flags` has this name.
bool options_flag_is(const char *flag, const char *name);
// Whether it was on the command line.
bool options_has(const Options *options, const char *name);
// Adds one in the form of `flags`. A wrong one changes nothing.
bool options_recall_flag(Options *options, const char *flag, Reason *reason);

// It borrows from the options.
ShowPlan options_plan_show(const Options *options);

// What --quality comes to for a frame of this size. It needs an OpenGL context.
float options_quality(const Options *options, Size frame);

void options_print_help(void);

// Adds {"name", "command", "value", "description"} for each flag of each command.
void options_list_flags(json_t *rows);
