// What the hosts of all formats do alike: keep the deck's pace, take the brand's colours, tell the
// shader of the music, and turn myxo's light into sRGB and back.
#pragma once

#include "nodes/formats/clock.h"
#include "nodes/parts/wash.h"

// A class lists both, and WASH_PROGRAM if it is washed.
extern const ProgramSpec TO_SRGB, FROM_SRGB;

// Zero is ready.
typedef struct {
    ShaderClock clock;
    Texture shown[2]; // the last two frames of feedback in slow motion, the newer first
    bool has_shown;
    int64_t last_tick;
    Wash wash;
} Playback;

// `earlier` may be NULL. The time goes on from it, and so do the frames if the buffers do.
void playback_start(Playback *playback, const Node *node, const Playback *earlier,
                    bool keeps_buffers);

// Once a tick. True if the node has been switched off since the last, and so starts afresh.
bool playback_follow(Playback *playback, const Node *node);

// Runs the shader into the frame's output, and moves its clock on by `frames`.
typedef void RunShader(const Node *node, const NodeFrame *frame, int frames);

// Runs it as often as the deck's speed asks. `scope` is the node's.
void playback_draw(Playback *playback, Scope *scope, const Node *node, const NodeFrame *frame,
                   RunShader *run);

// The uniforms of formats/music.glsl.
void playback_send_music(const Node *node, const NodeFrame *frame, Pass pass);

typedef struct {
    bool is_on_black; // for a shader that may ignore the alpha
    bool is_flipped;
} SrgbLayout;

// Gives `into`.
const Texture *picture_to_srgb(const Node *node, const Texture *picture, SrgbLayout layout,
                               const Texture *into);

typedef struct {
    const Texture *picture;
    bool is_linear;    // and premultiplied already
    float least_alpha; // 1 makes it opaque
    float amount;      // of it, against `other`
    const Texture *other;
} ShaderResult;

void result_to_light(const Node *node, ShaderResult result, const Texture *into);
