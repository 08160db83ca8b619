// The one frame loop's body: a frame's input goes in, and the show and its simulations move on.
#pragma once

#include "engine/instrument.h"
#include "render/quality.h"
#include "render/renderer.h"

typedef struct {
    Instrument *instrument;
    const Show *show; // the instrument's
    Registry *registry;
    Renderer *renderer;
    Size frame;      // a live show's canvas at full quality, which the panel measures by
    Canvas wanted;   // at the chosen quality; it may be changed between frames
    Canvas governed; // as last asked of the renderer
    Savings savings;
    Size displays[MOST_OUTPUTS]; // that each output was last drawn on; zero if it never was
    double time;
    double drawn_at;
    float ticks_behind;
    bool compiles_ahead;
    // Optional; runs when the show has new nodes, before the GPU meets them.
    void (*on_new_nodes)(void *context);
    // Optional; may draw the moment of each tick but a frame's last.
    void (*between_ticks)(void *context);
    void *context;
    uint32_t last_node_id;
} Engine;

// Needs a current OpenGL context. Reports what is wrong; call `engine_stop` whatever it gives.
bool engine_start(Engine *engine, Instrument *instrument, Registry *registry, Canvas canvas);
void engine_stop(Engine *engine);

// Compiles what the show plays now. From then on another thread compiles, ahead of need, and a cue
// waits for its shaders while the picture goes on.
void engine_compile_ahead(Engine *engine, SecondContext context);
// In its place, for a replay: work is taken in when the journal says that it was.
void engine_follow_journal(Engine *engine, bool compiled_ahead);

// A frame's ticks count from 1.
double engine_tick_time(const FrameInput *input, int tick);
void engine_advance(Engine *engine, const FrameInput *input);
void engine_draw_all(Engine *engine, const Targets *targets);
// Only the first output.
void engine_draw(Engine *engine, const Texture *display);
