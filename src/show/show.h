// Everything that can be played: decks, master, tempo and mappings. It knows no GL, device or
// clock; events change it, ticks advance it, and the renderer only reads it.
#pragma once

#include "analysis/analyzer.h"
#include "control/learn.h"
#include "control/lit_lights.h"
#include "control/mapping.h"
#include "show/autopilot.h"
#include "show/catalog.h"
#include "show/deck.h"
#include "show/frame_input.h"
#include "show/projector.h"
#include "show/tempo.h"

enum { DECK_COUNT = 4, FADE_IN_TICKS = 60 };
enum { MASTER_BRIGHTNESS, MASTER_BLACKOUT, MASTER_RESET, MASTER_FLASH_LIMIT };
enum {
    STATUS_FRAME,
    STATUS_FPS,
    STATUS_FRAME_TIME,
    STATUS_SELECTED,
    STATUS_LIMITING,
    STATUS_QUALITY,
    STATUS_RESTARTS,
    STATUS_COMPILING,
};
enum { LISTENING_TRIM, LISTENING_GATE, LISTENING_FREEZE, LISTENING_INPUT, LISTENING_PEAK };
enum { RECORD_ENABLED, RECORD_SCREENSHOT, RECORD_SECONDS, RECORD_DROPPED, RECORD_SHARING };

// What only the program around the show can do.
typedef enum {
    REQUEST_HELP,
    REQUEST_FULLSCREEN,
    REQUEST_QUIT,
    REQUEST_PROFILE,
    REQUEST_COUNT
} Request;

// A value, as the reply to a "?" or as news.
typedef struct {
    Sender peer; // who asked; or who caused the news, and so is not told
    const char *address;
    float numbers[PARAM_MOST_PARTS];
    int number_count;
    bool is_whole;
    char text[PARAM_TEXT_SIZE]; // if there are no numbers
} Answer;

// The show's ways out, none of which may wait. Any may be NULL.
typedef struct {
    void *context;
    void (*answer)(void *context, const Answer *answer);
    void (*publish)(void *context, const Answer *news);
    void (*send_midi)(void *context, const char *device, MidiBytes bytes);
    void (*save)(void *context, FileRole role, const char *path, FileText text);
} Outlets;

// See show/settings_file.h.
typedef struct {
    char *path;    // NULL if they are never saved
    FileText text; // as it was last read whole
    bool is_broken;
    int ticks_to_saving; // 0 if there is nothing to save
    char display[PARAM_TEXT_SIZE];
    char record_folder[PARAM_TEXT_SIZE];
    char share[PARAM_TEXT_SIZE];
} Settings;

typedef struct Show {
    NodeSpecs nodes;
    Catalog catalog;
    Mappings mappings;
    TextList devices; // the MIDI devices that are plugged in
    Lit lit;
    Outlets outlets;
    Settings settings;
    uint32_t seed;

    Deck decks[DECK_COUNT];
    int selected;
    Knobs master;
    Chain master_effects;
    Knobs projector;
    Tempo tempo;
    Autopilot autopilot;
    Learn learn;
    Pointer pointer;
    Knobs listening; // how the audio is analysed
    Knobs heard;     // read-only, as is `status`
    Knobs status;
    Knobs recording; // for the program around the show to act on
    Knobs requests;
    Knobs sync;

    Param heard_rows[FEATURE_COUNT];
    AudioFeatures unticked_audio; // the peaks of frames that ran no tick
    Signals signals;              // of the last tick
    Event last_heard;             // the last control or OSC message; its time is 0 before the first
    Reason why_ignored;           // empty if it was not
    float date[4];
    double loud_beat;
    double event_time;
    double feedback_slot;
    int64_t frames;
    uint32_t last_node_id;
    int ticks_to_fade_in; // after a restart, as simulations begin as bright noise
    bool has_ticked;
} Show;

Show *show_create(NodeSpecs nodes);
void show_destroy(Show *show);

// Takes in a frame's readings and events. Its ticks are then run one by one with `show_tick`.
void show_begin_frame(Show *show, const FrameInput *input);
void show_tick(Show *show, double time, const AudioFeatures *audio);

// Back to a safe look: the files' values, with only deck 1 up.
void show_reset(Show *show);

// Says why the last message or control did nothing.
void show_ignore(Show *show, const Reason *reason);

// True once for each time that it was asked for.
bool show_take_request(Show *show, Request request);

AnalysisSettings show_analysis_settings(const Show *show);
