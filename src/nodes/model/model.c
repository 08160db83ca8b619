// A mesh as a solid, a wire or points: copied, bent, torn and made of jelly.
#include "nodes/model/model.h"

#include <string.h>

#include "base/maths.h"
#include "nodes/parts/mesh_source.h"

static const ParamChoice STYLES[] = {{.name = "solid"}, {.name = "wire"}, {.name = "points"}, {0}};

enum { COLORS_AUTO, COLORS_OWN, COLORS_PALETTE };
static const ParamChoice COLORS[] = {{.name = "auto"}, {.name = "own"}, {.name = "palette"}, {0}};

enum { GRADIENT_SHARDS = 4 };
static const ParamChoice GRADIENTS[] = {{.name = "x"},      {.name = "y"},      {.name = "z"},
                                        {.name = "copies"}, {.name = "shards"}, {0}};

enum { SPECTRUM_ALONG_COPIES = 2 };
static const ParamChoice SPECTRUM_WAYS[] = {{.name = "x"}, {.name = "y"}, {.name = "copies"}, {0}};

static const Param ROWS[] = {
    MESH_SOURCE_PARAMS("", "knot"),
    {"style", PARAM_CHOICE, "solid", .choices = STYLES,
     .help = "Its faces, its edges, or dots all over it"},
    {"size", PARAM_FLOAT, "1", 0.01f, 30, CURVE_LOG, "units", .flags = PARAM_FRAMES,
     .help = "Half of its longest side"},
    {"headroom", PARAM_FLOAT, "1", 0.1f, 1, .unit = "sizes", .flags = PARAM_FRAMES,
     .help = "It shrinks until it reaches no higher than this"},
    {"stretch", PARAM_VEC3, "1 1 1", 0.01f, 30, CURVE_LOG, "times", .flags = PARAM_FRAMES,
     .help = "Along each axis"},
    {"position", PARAM_VEC3, "0 0 0", -10, 10, .unit = "units", .flags = PARAM_FRAMES,
     .help = "Of the middle of all its copies"},
    {"rotation", PARAM_VEC3, "0 0 0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,
     .help = "Turns them all about that"},
    {"spin", PARAM_VEC3, "0 0 0", -360, 360, .unit = "degrees/s", .help = "And keeps them turning"},
    {"colors", PARAM_CHOICE, "auto", .choices = COLORS,
     .help = "Its own colours and texture, or the palette; auto takes its own if it has any"},
    {"tone", PARAM_FLOAT, "0.65", .help = "Its place on the palette"},
    {"color_spread", PARAM_FLOAT, "0.4", -1, 1, .help = "How much of the palette it spans"},
    {"gradient", PARAM_CHOICE, "y", .choices = GRADIENTS, .help = "What the colours run along"},
    {"faceted", PARAM_BOOL, "off", .help = "Shades each triangle flat"},
    {"gloss", PARAM_FLOAT, "0.6", .help = "From chalk to a polish that mirrors a studio's lamps"},
    {"metal", PARAM_FLOAT, "0", .help = "With full gloss, 1 is chrome"},
    {"reflection_turn", PARAM_FLOAT, "0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,
     .help = "Sweeps the lamps across it"},
    {"glow", PARAM_FLOAT, "0", 0, 4, CURVE_SQUARE, .help = "Light from within, as in a sweet"},
    {"line_width", PARAM_FLOAT, "0.012", 0.001f, 0.2f, CURVE_LOG, "units",
     .help = "Of a wire or a point; it is less where they would run together"},
    {"crease", PARAM_INT, "1", 0, SHARPEST_CREASE, CURVE_SQUARE, "degrees",
     .help = "A wire leaves out the edges that fold less"},
    {"points", PARAM_INT, "8000", 100, FIGURE_POINTS, CURVE_LOG, .help = "On each copy"},
    {"fill", PARAM_FLOAT, "0", 0, 1, CURVE_SQUARE,
     .help = "How light the faces are, under a wire or points"},
    {"see_through", PARAM_BOOL, "off",
     .help = "Leaves those faces out, so that the far side shows"},
    COPIES_PARAMS,
    {"tear", PARAM_FLOAT, "0", 0, 4, CURVE_SQUARE, "sizes", .help = "How far its shards fly apart"},
    {"tear_share", PARAM_FLOAT, "1", .help = "How many of them do"},
    {"tear_tumble", PARAM_FLOAT, "0.5", .help = "How much they turn on the way"},
    {"tear_light", PARAM_FLOAT, "1.5", 0, 20, CURVE_SQUARE,
     .help = "The glow of the inside that they lay bare"},
    {"shard_size", PARAM_INT, "4", 1, 16, .unit = "twelfths", .help = "Of `size`"},
    {"swell", PARAM_FLOAT, "0", 0, 1, CURVE_SQUARE, .help = "Lumps that roll over it"},
    {"swell_size", PARAM_FLOAT, "1", 0.3f, 4, CURVE_LOG, "sizes", .help = "From lump to lump"},
    {"swell_speed", PARAM_FLOAT, "0.3", 0, 4, CURVE_SQUARE, "lumps/s",
     .help = "How fast they roll"},
    {"wring", PARAM_FLOAT, "0", -360, 360, .unit = "degrees",
     .help = "Turns its top against its foot"},
    {"spectrum", PARAM_FLOAT, "0", 0, 4, CURVE_SQUARE,
     .help = "How far the music's bands swell it, from the bass on"},
    {"spectrum_along", PARAM_CHOICE, "y", .choices = SPECTRUM_WAYS,
     .help = "Its body, or its copies, which swell as for a burst"},
    JELLY_PARAMS,
    PALETTE_PARAMS("peacock"),
    FOG_PARAM("0.1"),
    CAMERA_PARAMS,
};

static const ProgramSpec FACES = {.vertex = "model/face.vert", .fragment = "model/face.frag"};
static const ProgramSpec SHADOW = {.vertex = "model/face.vert", .fragment = "lib/nothing.frag"};
static const ProgramSpec STROKES = {.vertex = "model/stroke.vert", .fragment = "model/stroke.frag"};

// As in model/bend.glsl: the lumps' pattern comes round again after this many.
enum { LUMPS_A_LAP = 8 };

static void init(Node *node) {
    Model *model = node->state;
    figure_buffers_init(&model->buffers, node);
    copies_init(&model->copies, node);
    jelly_init(&model->jelly, node);
    viewport_init(&model->viewport, node, EDGES_SMOOTH);
    palette_init(&model->palette, node);
}

static void start(Node *node, const void *earlier_state) {
    Model *model = node->state;
    const Model *earlier = earlier_state;
    if (earlier) {
        model->copies.motion = earlier->copies.motion;
        model->camera = earlier->camera;
        model->noise_phase = earlier->noise_phase;
        memcpy(model->bands, earlier->bands, sizeof model->bands);
    }
    figure_buffers_start(&model->buffers, node, earlier ? &earlier->buffers : NULL);
    jelly_start(&model->jelly, earlier ? &earlier->jelly : NULL);
    palette_follow(&model->palette, node);
}

static void follow(Node *node) {
    Model *model = node->state;
    figure_buffers_follow(&model->buffers, node);
    palette_follow(&model->palette, node);
    for (int i = 0; node->speed > 0 && i < ARRAY_LENGTH(model->bands); i++) {
        float heard = node->signals->bands[i];
        model->bands[i] = mix(model->bands[i], heard,
                              follow_share(TICK_SECONDS, heard > model->bands[i] ? 0.015f : 0.12f));
    }
}

static double laps_a_tick(const Node *node) {
    return node_number(node, "swell_speed") * TICK_SECONDS / LUMPS_A_LAP;
}

static void step(Node *node) {
    Model *model = node->state;
    camera_step(&model->camera, node);
    copies_step(&model->copies, node);
    jelly_step(&model->jelly, node);
    model->noise_phase = fraction(model->noise_phase + laps_a_tick(node));
}

static Framing framing_of(const Node *node) {
    bool goes_on =
        node_number(node, "copies_z") > 1 && node_number(node, "arrangement") != ARRANGEMENT_RING;
    return goes_on ? FRAMING_WORLD : FRAMING_SUBJECT;
}

// Words stay single on a strip, as their copies would be seen from behind.
static int shots_of(const Node *node, const NodeFrame *frame) {
    const Model *model = node->state;
    return model->buffers.facts.is_flat ? 1 : camera_copies(node, frame, framing_of(node));
}

static bool is_bent(const Model *model, const Node *node) {
    return model->jelly.is_awake || node_number(node, "tear") > 0 ||
           node_number(node, "swell") > 0 || node_number(node, "wring") != 0 ||
           node_number(node, "gradient") == GRADIENT_SHARDS ||
           (node_number(node, "spectrum") > 0 &&
            node_number(node, "spectrum_along") != SPECTRUM_ALONG_COPIES);
}

static Workload workload_now(const Node *node, const NodeFrame *frame) {
    const Model *model = node->state;
    return workload_of(&model->buffers.facts, node, shots_of(node, frame), is_bent(model, node));
}

static void prepare_body(const Node *node, const NodeFrame *frame) {
    const Model *model = node->state;
    const FigureFacts *facts = &model->buffers.facts;
    // A world is seen closer on a strip, which must not crop a logo.
    float zoom = frame->view && facts->is_flat ? camera_zoom(node, FRAMING_WORLD) : 1;
    float scale = mesh_shrinkage(facts->top, node_number(node, "headroom") / zoom);
    copies_place(&model->copies, node, frame, workload_now(node, frame).copies, model->bands,
                 scale);
    jelly_show(&model->jelly, node, frame);
}

static Pass begin_pass(const Node *node, const NodeFrame *frame, const ProgramSpec *spec,
                       Shot shot) {
    const Model *model = node->state;
    int colors = (int)node_number(node, "colors");
    Pass pass = node_pass(node, spec);
    pass_int(pass, "has_own_colors",
             colors == COLORS_AUTO ? model->buffers.facts.has_colors : colors == COLORS_OWN);
    pass_float(pass, "noise_phase",
               (float)(model->noise_phase - laps_a_tick(node) * frame->ticks_behind));
    pass_numbers(pass, "bands", model->bands, ARRAY_LENGTH(model->bands));
    pass_size(pass, "frame", frame->output->size);
    copies_bind(&model->copies);
    jelly_send(&model->jelly, node, pass);
    palette_bind(&model->palette);
    camera_send(shot, node, frame, pass);
    return pass;
}

static void draw_faces(const Node *node, const NodeFrame *frame, const ProgramSpec *spec, Shot shot,
                       Workload work) {
    const Model *model = node->state;
    figure_draw_faces(&model->buffers, begin_pass(node, frame, spec, shot), work);
}

static void draw_strokes(const Node *node, const NodeFrame *frame, Shot shot, Workload work) {
    const Model *model = node->state;
    figure_draw_strokes(&model->buffers, begin_pass(node, frame, &STROKES, shot), work);
}

static const Camera *camera_of(const Node *node) {
    const Model *model = node->state;
    return &model->camera;
}

static bool cast_shadow(const Node *node, const NodeFrame *frame, ShadowKind kind) {
    const Model *model = node->state;
    Workload work = workload_now(node, frame);
    if (kind != SHADOW_OF_SURFACES || work.face_count + work.stroke_count == 0) {
        return false;
    }
    Shot shot = {&model->camera, framing_of(node), 0};
    if (work.face_count > 0) {
        draw_faces(node, frame, &SHADOW, shot, work);
    } else {
        draw_strokes(node, frame, shot, work);
    }
    return true;
}

static void draw_body(const Node *node, const NodeFrame *frame) {
    const Model *model = node->state;
    Workload work = workload_now(node, frame);
    glDisable(GL_CULL_FACE); // a torn or open model shows its inside
    for (Shot shot = {&model->camera, framing_of(node), 0}; shot.copy < shots_of(node, frame);
         shot.copy++) {
        if (work.face_count > 0) {
            draw_faces(node, frame, &FACES, shot, work);
        }
        if (work.stroke_count > 0) {
            draw_strokes(node, frame, shot, work);
        }
    }
    glEnable(GL_CULL_FACE);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Model *model = node->state;
    viewport_draw(&model->viewport, node, frame);
}

const NodeClass MODEL_NODE = {
    .spec = {"model", NODE_GENERATOR,
             "A model, a logo or words in 3D: copied, torn or made of jelly",
             .params = PARAM_TABLE(ROWS)},
    .programs =
        PROGRAMS(ONE(FACES), ONE(SHADOW), ONE(STROKES), ONE(COPIES_PROGRAM), ALL_OF(JELLY_PASSES)),
    .state_size = sizeof(Model),
    .source = &MESH_SOURCE,
    .body =
        &(Body){camera_of, .prepare = prepare_body, .cast_shadow = cast_shadow, .draw = draw_body},
    .prepare = figure_prepare,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
