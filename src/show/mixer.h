// The four decks, and the master that they pass through.
#pragma once

#include "show/deck.h"

enum { MASTER_BRIGHTNESS, MASTER_BLACKOUT, MASTER_RESET, MASTER_FLASH_LIMIT };
enum { FADE_IN_TICKS = 60 };

typedef struct {
    Catalog *catalog;
    Deck decks[DECK_COUNT];
    Knobs selecting[DECK_COUNT];
    int selected;
    Knobs master;
    Chain effects;
    SceneCommands commands;
    Knobs *projector;     // a reset takes its test card down
    int ticks_to_fade_in; // after a restart, as simulations begin as bright noise
    bool has_ticked;
} Mixer;

// Adds /deck and /master. The mixer must be zero, and must not move afterwards.
void mixer_init(Mixer *mixer, Catalog *catalog, Knobs *projector, Addresses *addresses);
void mixer_free(Mixer *mixer);

// Stores a saved scene and swaps it in wherever it plays. With any problem, nothing changes.
void mixer_reload_scene(Mixer *mixer, const Addresses *addresses, const char *path, FileText text,
                        Problems *problems);
void mixer_reload_shader(Mixer *mixer, const NodeSpec *fresh, Problems *problems);

// `compiling` has a bit for each deck whose newest scene is not ready to be run.
void mixer_tick(Mixer *mixer, const Signals *signals, unsigned compiling,
                const Addresses *addresses, double time);
