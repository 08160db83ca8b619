// A reef under sunlit water, with schools of fish, anemones and sharks.
#include "nodes/aquarium/aquarium.h"

#include "base/maths.h"

static const ParamChoice CAMERA_MODES[] = {
    {.name = "orbit"}, {.name = "drift"}, {.name = "follow"}, {0}};

static const Param ROWS[] = {
    BOID_PARAMS,
    BURST_PARAMS("15"),
    REEF_PARAMS,
    WATER_PARAMS,
    PALETTE_PARAMS("coral"),
    {"camera_mode", PARAM_CHOICE, "orbit", .choices = CAMERA_MODES,
     .help = "Whether its target stays put, wanders through the reef, or follows school 1"},
    CAMERA_PARAMS,
    FISH_MODEL_PARAMS,
};

static const ProgramSpec STEER_LENS = {.compute = "aquarium/lens.comp", .defines = {"STEER"}};
static const ProgramSpec AIM_LENS = {.compute = "aquarium/lens.comp"};

static const float DRIFT_SECONDS = 240;
static const float SUNLIT_FISH_LIGHT = 0.45f;
enum { LENS_BINDING = 1 };

// With no reef round them, the fish are a subject.
static Shot middle_shot(const Node *node) {
    const Aquarium *aquarium = node->state;
    return (Shot){&aquarium->camera,
                  node_number(node, "terrain") != 0 ? FRAMING_WORLD : FRAMING_SUBJECT, 0};
}

// With `seconds` of infinity, the lens jumps to where it is heading.
static void run_lens(const Node *node, const NodeFrame *frame, Shot shot, const ProgramSpec *spec,
                     float seconds) {
    const Aquarium *aquarium = node->state;
    Pass pass = node_pass(node, spec);
    camera_send(shot, node, frame, pass);
    boids_send(&aquarium->boids, node, pass);
    pass_float(pass, "drift_phase", (float)aquarium->drift_phase);
    pass_float(pass, "share", follow_share(seconds, 1.5f));
    pass_float(pass, "slow_behind", node_slow_behind(node, frame));
    reef_bind(&aquarium->reef);
    bind_storage(3, aquarium->lens);
    pass_dispatch(pass, (Size){1, 1});
}

static void init(Node *node) {
    Aquarium *aquarium = node->state;
    reef_init(&aquarium->reef, node);
    plants_init(&aquarium->plants, node);
    boids_init(&aquarium->boids, node);
    fish_init(&aquarium->fish, node, &aquarium->boids);
    water_init(&aquarium->water, node);
    aquarium->lens = scope_buffer(&node->scope, sizeof(Lens), &(Lens){0});
    viewport_init(&aquarium->viewport, node, EDGES_SMOOTH);
    palette_init(&aquarium->palette, node);
    aquarium->palette.is_washed = true;
    wash_init(&aquarium->wash, node);
}

static void start(Node *node, const void *earlier_state) {
    Aquarium *aquarium = node->state;
    const Aquarium *earlier = earlier_state;
    palette_follow(&aquarium->palette, node);
    wash_follow(&aquarium->wash, node);
    water_start(&aquarium->water, earlier ? &earlier->water : NULL);
    reef_start(&aquarium->reef, node);
    boids_start(&aquarium->boids, node, &aquarium->reef, earlier ? &earlier->boids : NULL);
    if (earlier) {
        aquarium->camera = earlier->camera;
        aquarium->burst = earlier->burst;
        aquarium->drift_phase = earlier->drift_phase;
        buffer_copy(earlier->lens, aquarium->lens, sizeof(Lens));
    } else {
        run_lens(node, &(NodeFrame){0}, middle_shot(node), &STEER_LENS, INFINITY);
    }
}

static void follow(Node *node) {
    Aquarium *aquarium = node->state;
    palette_follow(&aquarium->palette, node);
    wash_follow(&aquarium->wash, node);
    fish_model_follow(&aquarium->fish.model, node);
}

static void step(Node *node) {
    Aquarium *aquarium = node->state;
    aquarium->drift_phase = fraction(aquarium->drift_phase + TICK_SECONDS / DRIFT_SECONDS);
    burst_step(&aquarium->burst, node);
    camera_step(&aquarium->camera, node);
    water_step(&aquarium->water, node);
    reef_update_field(&aquarium->reef, node);
    boids_step(&aquarium->boids, node, &aquarium->reef);
    run_lens(node, &(NodeFrame){0}, middle_shot(node), &STEER_LENS, TICK_SECONDS);
}

static Pass begin_painting(Painter painter, const ProgramSpec *spec) {
    const Node *node = painter.node;
    const Aquarium *aquarium = node->state;
    Pass pass = node_pass(node, spec);
    camera_send(painter.shot, node, painter.frame, pass);
    water_send(&aquarium->water, node, painter.frame, pass);
    reef_bind(&aquarium->reef);
    palette_bind(&aquarium->palette);
    bind_uniforms(LENS_BINDING, aquarium->lens);
    return pass;
}

static Painter painter_of(const Node *node, const NodeFrame *frame) {
    return (Painter){begin_painting, node, frame, middle_shot(node)};
}

static void prepare(const Node *node, const NodeFrame *frame) {
    Aquarium *aquarium = node->state;
    Painter painter = painter_of(node, frame);
    reef_update_mesh(&aquarium->reef, node);
    run_lens(node, frame, painter.shot, &AIM_LENS, 0);
    plants_list(&aquarium->plants, painter);
    water_prepare(&aquarium->water, painter);
}

// Leaves the lens aimed as the painter's shot has it.
static void list_fish(const Aquarium *aquarium, Painter painter) {
    run_lens(painter.node, painter.frame, painter.shot, &AIM_LENS, 0);
    fish_list(&aquarium->fish, &aquarium->boids, painter,
              burst_swell(&aquarium->burst, painter.node, painter.frame));
}

static const Camera *camera_of(const Node *node) {
    const Aquarium *aquarium = node->state;
    return &aquarium->camera;
}

// The reef has shadows of its own.
static bool cast_shadow(const Node *node, const NodeFrame *frame, ShadowKind kind) {
    const Aquarium *aquarium = node->state;
    if (kind == SHADOW_OF_SURFACES) {
        list_fish(aquarium, painter_of(node, frame));
        fish_cast_shadow(&aquarium->fish, painter_of(node, frame));
    }
    return kind == SHADOW_OF_SURFACES;
}

static void wash(const Node *node, const NodeFrame *frame) {
    const Aquarium *aquarium = node->state;
    wash_picture(&aquarium->wash, node, frame->output, node_number(node, "brightness"),
                 SUNLIT_FISH_LIGHT);
}

static void draw_body(const Node *node, const NodeFrame *frame) {
    const Aquarium *aquarium = node->state;
    Painter painter = painter_of(node, frame);
    // The middle copy comes last, as all that follows is seen as it is.
    for (int copy = camera_copies(node, frame, painter.shot.framing) - 1; copy >= 0; copy--) {
        painter.shot.copy = copy;
        list_fish(aquarium, painter);
        fish_draw(&aquarium->fish, painter);
    }
    reef_draw(&aquarium->reef, painter);
    plants_draw(&aquarium->plants, painter);
    water_draw(painter, aquarium->boids.food);
    if (frame->view) {
        wash(node, frame);
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Aquarium *aquarium = node->state;
    viewport_draw(&aquarium->viewport, node, frame);
    wash(node, frame); // only now, as the viewport may be multisampled
}

static void state_buffers(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]) {
    const Aquarium *aquarium = node->state;
    state_buffers[0] =
        (StateBuffer){.agents = aquarium->boids.places, .count = aquarium->boids.count};
    state_buffers[1] =
        (StateBuffer){.agents = aquarium->lens, .count = sizeof(Lens) / sizeof(float[4])};
}

const NodeClass AQUARIUM_NODE = {
    .spec = {"aquarium", NODE_GENERATOR, "A reef with schools of fish, anemones and sharks, in 3D",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(STEER_LENS), ONE(AIM_LENS), BOID_PROGRAMS, FISH_PROGRAMS,
                         REEF_PROGRAMS, PLANT_PROGRAMS, WATER_PROGRAMS, ONE(WASH_PROGRAM)),
    .state_size = sizeof(Aquarium),
    .body = &(Body){camera_of, .prepare = prepare, .cast_shadow = cast_shadow, .draw = draw_body},
    .source = &MESH_SOURCE,
    .prepare = fish_model_prepare,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .state_buffers = state_buffers,
    .draw = draw,
};
