// A benchmark case: the same work done myxo's way and by a plain baseline.
#pragma once

#include "live/graphics.h"
#include "nodes/registry.h"

// All of it outlives the case.
typedef struct {
    Programs *programs;
    Scope *scope;
    Registry *registry;
    Graphics *graphics;
    int slices; // a baseline runs one part in this many
} BenchTools;

typedef struct {
    const char *name;
    const char *summary;
    size_t state_size;
    int warming_steps;
    int timed_steps;
    // A software renderer runs one part in this many of a slow baseline, and the time is
    // multiplied. A GPU runs all of it, as a part would leave most of the chip idle.
    int software_slices;
    bool is_optional; // it needs another program; without that, a run of all cases goes on
    // `state` starts as zero. `stop` runs whatever `start` gives.
    bool (*start)(void *state, BenchTools bench, Problems *problems);
    // Optional, and not timed.
    void (*before_step)(void *state);
    void (*step)(void *state);
    void (*baseline_step)(void *state);
    // Optional: myxo's way on a tenth of the work, to show how the cost grows.
    void (*tenth_step)(void *state);
    // Optional: adds facts about the work, measured after the last step.
    void (*describe)(void *state, TextBuilder *facts);
    void (*stop)(void *state);
} BenchCase;

extern const BenchCase PHYSARUM_4M_CASE, PARTICLES_100K_CASE, COMPOSITE_CASE, FRAME_CPU_CASE,
    SWARM_75K_CASE, BOIDS_50K_CASE, ISOSURFACE_128_CASE, SHADER_RELOAD_CASE, PANEL_CLOSED_CASE,
    PANEL_OPEN_CASE, CLIP_DECODE_CASE, OUTPUTS_CASE, WORLD_CASE;

// Ends in NULL.
extern const BenchCase *const BENCH_CASES[];
