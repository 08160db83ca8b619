#include "nodes/formats/playback.h"

#include "base/maths.h"

const ProgramSpec TO_SRGB = {.fragment = "formats/to_srgb.frag"};
const ProgramSpec FROM_SRGB = {.fragment = "formats/from_srgb.frag"};

static const double BEATS_A_WRAP = 1024;

void playback_start(Playback *playback, const Node *node, const Playback *earlier,
                    bool keeps_buffers) {
    playback->last_tick = node->signals->tick;
    if (earlier) {
        playback->clock = earlier->clock;
        playback->clock.frames = keeps_buffers ? earlier->clock.frames : 0;
    }
}

// After a time switched off, an old picture must not come back.
bool playback_follow(Playback *playback, const Node *node) {
    bool was_off = node->signals->tick > playback->last_tick + 1;
    if (was_off) {
        playback->clock.frames = 0;
        playback->has_shown = false;
    }
    playback->last_tick = node->signals->tick;
    shader_clock_follow(&playback->clock, node);
    return was_off;
}

static bool has_room_to_fade(Playback *playback, Scope *scope, Size size) {
    for (int i = 0; i < 2 && !playback->shown[i].id; i++) {
        playback->shown[i] = scope_texture(scope, GL_RGBA16F, size);
    }
    return !scope->failed;
}

// Runs those that are due, and fades between the last two.
static void run_whole_frames(Playback *playback, const Node *node, const NodeFrame *frame, int due,
                             RunShader *run) {
    if (!playback->has_shown) { // there is nothing to fade from
        due = due > 0 ? due : 1;
        playback->clock.frames_behind = 0;
    }
    for (int i = 0; i < due; i++) {
        textures_swap(playback->shown);
        NodeFrame own = *frame;
        own.output = &playback->shown[0];
        run(node, &own, 1);
    }
    ShaderResult fade = {&playback->shown[0], .is_linear = true,
                         .amount = 1 - playback->clock.frames_behind, &playback->shown[1]};
    result_to_light(node, fade, frame->output);
}

void playback_draw(Playback *playback, Scope *scope, const Node *node, const NodeFrame *frame,
                   RunShader *run) {
    int due = shader_clock_frames_due(&playback->clock, node->speed);
    // Feedback that does not ask how long a frame took can only move by whole frames.
    bool is_whole = node->class->remembers_frames && !node->class->remembers_by_time &&
                    node->speed != 0 && node->speed != 1 &&
                    has_room_to_fade(playback, scope, node->canvas.size);
    if (is_whole) {
        run_whole_frames(playback, node, frame, due, run);
    } else {
        run(node, frame, due);
    }
    playback->has_shown = is_whole;
    wash_picture(&playback->wash, node, frame->output, 1, 1);
}

void playback_send_music(const Node *node, const NodeFrame *frame, Pass pass) {
    const NodeSignals *signals = node->signals;
    // The beat keeps its own time, which at other speeds is not the frame's.
    float ticks_behind = node->speed == 1 ? frame->ticks_behind : 0;
    double beat = signals->beat - signals->bpm / 60.0 * TICK_SECONDS * ticks_behind;
    pass_float(pass, "myxo_beat", (float)(fraction(beat / BEATS_A_WRAP) * BEATS_A_WRAP));
    pass_float(pass, "myxo_bpm", signals->bpm);
    double phrase_beats = fmax(signals->phrase_beats, 1);
    pass_float(pass, "isf_myxo_phrase",
               (float)fraction((beat - signals->phrase_start) / phrase_beats));
    pass_float(pass, "isf_myxo_phrase_beats", (float)phrase_beats);
    pass_float(pass, "isf_myxo_breakdown", signals->breakdown);
    pass_float(pass, "isf_myxo_build", signals->build);
    pass_float(pass, "isf_myxo_drop", signals->drop);
    pass_floats(pass, "isf_loudness", signals->loudness, 4);
    pass_floats(pass, "myxo_pointer", signals->pointer, 4);
    pass_floats(pass, "myxo_onsets", signals->onsets, 3);
    pass_numbers(pass, "myxo_bands", signals->bands, ARRAY_LENGTH(signals->bands));
}

const Texture *picture_to_srgb(const Node *node, const Texture *picture, SrgbLayout layout,
                               const Texture *into) {
    Pass pass = node_pass(node, &TO_SRGB);
    pass_int(pass, "is_on_black", layout.is_on_black);
    pass_int(pass, "is_flipped", layout.is_flipped);
    bind_sampler(0, picture);
    cover(into);
    return into;
}

void result_to_light(const Node *node, ShaderResult result, const Texture *into) {
    Pass pass = node_pass(node, &FROM_SRGB);
    pass_int(pass, "is_linear", result.is_linear);
    pass_float(pass, "amount", result.amount);
    pass_float(pass, "least_alpha", result.least_alpha);
    bind_sampler(0, result.picture);
    bind_sampler(1, result.amount < 1 ? result.other : result.picture);
    cover(into);
}
