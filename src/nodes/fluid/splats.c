#include "nodes/fluid/splats.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"

enum { LAYOUT_WANDER, LAYOUT_RING, LAYOUT_FLOOR };
const ParamChoice JET_LAYOUTS[] = {{.name = "wander"}, {.name = "ring"}, {.name = "floor"}, {0}};

const ProgramSpec SPLAT_PROGRAM = {.vertex = "fluid/splat.vert", .fragment = "fluid/splat.frag"};

static const float SECONDS_A_PHASE = 240;
static const float GOLDEN = 0.618034f;
enum { BURST_TICKS = 7 };
enum { SPLATS_A_DRAW = 32 }; // as in fluid/splat.vert

typedef struct {
    float x;
    float y;
    float heading;
    float speed;
    float radius;
    float color; // 0..1, over the palette's brighter part
    float grip;  // how firmly it sets the velocity
    float ink;
} Splat;

// The part of the frame in which one copy of the jets and bursts plays, in frame heights.
typedef struct {
    int copy;
    float middle;
    float width;
} Room;

static void add(Splats *splats, Splat splat) {
    float place[4] = {splat.x, splat.y, splat.speed * cosf(splat.heading),
                      splat.speed * sinf(splat.heading)};
    float look[4] = {splat.radius, mix(DARKEST_INK, LIGHTEST_INK, splat.color), splat.grip,
                     splat.ink};
    memcpy(splats->places[splats->count], place, sizeof place);
    memcpy(splats->looks[splats->count++], look, sizeof look);
}

// Whole numbers of turns, so that the phase can wrap unseen.
static Splat place_jet(const Node *node, Room room, int index, int count, float angle) {
    float reach = node_number(node, "jet_spread") / 100;
    float wide = reach * room.width;
    float own = (float)TAU * (float)index / (float)count;
    switch ((int)node_number(node, "jet_layout")) {
    case LAYOUT_RING:
        own += 6 * angle;
        reach *= shape_short_side(node);
        return (Splat){reach * cosf(own), reach * sinf(own), .heading = own + (float)TAU / 2};
    case LAYOUT_FLOOR:
        return (Splat){wide * ((2 * (float)index + 1) / (float)count - 1), -0.48f,
                       .heading =
                           (float)TAU / 4 + 0.35f * sinf((float)(37 + 5 * index) * angle + own)};
    default: {
        float across = (float)(17 + 3 * index) * angle + own;
        float up = (float)(29 - 2 * index) * angle + 2.4f * (float)index;
        return (Splat){wide * sinf(across), reach * sinf(up),
                       .heading = atan2f(-reach * cosf(up), -wide * cosf(across))};
    }
    }
}

static void add_jets(Splats *splats, const Node *node, Room room) {
    double phase = splats->phase + (double)room.copy * GOLDEN;
    int count = (int)node_number(node, "jets");
    for (int i = 0; i < count; i++) {
        Splat jet = place_jet(node, room, i, count, (float)(TAU * phase));
        jet.x += room.middle;
        jet.heading += radians(node_number(node, "jet_aim"));
        jet.speed = node_number(node, "jet_force") / 100;
        jet.radius = node_number(node, "jet_size") / 100 * shape_short_side(node);
        jet.color = (float)fraction(0.85 + (double)(i + room.copy * count) * GOLDEN);
        jet.grip = 0.6f;
        jet.ink = 0.8f * node_number(node, "jet_ink");
        add(splats, jet);
    }
}

// True while one lasts.
static bool advance_burst(Splats *splats, const Node *node) {
    if (node_number(node, "burst") > 0) {
        splats->burst_seed = node->seed;
        splats->burst_strength = node_number(node, "burst");
        splats->burst_ticks_left = BURST_TICKS;
        splats->burst_color = (float)fraction(splats->burst_color + GOLDEN);
    }
    if (splats->burst_ticks_left == 0) {
        return false;
    }
    splats->burst_ticks_left--;
    return true;
}

// A push to all sides would be pure divergence, and vanish; separate streams roll up into rings.
static void add_burst(Splats *splats, const Node *node, Room room) {
    uint32_t seed =
        room.copy ? hash_pair(splats->burst_seed, (uint32_t)room.copy) : splats->burst_seed;
    const float *position = node_value(node, "burst_position")->part;
    float center[2] = {position[0] * shape_stretch(node), position[1]};
    for (uint32_t axis = 0; axis < 2; axis++) {
        float stray = hash_to_signed(hash_pair(seed, axis));
        stray *= node_number(node, "burst_scatter") * (axis ? 1 : room.width);
        center[axis] = (center[axis] + stray) / 100 + (axis ? 0 : room.middle);
    }
    int arms = (int)node_number(node, "burst_arms");
    float radius = node_number(node, "burst_size") / 100 * shape_short_side(node);
    float speed = node_number(node, "burst_force") / 100 * splats->burst_strength;
    float reach = radius * 0.45f * (float)(arms - 1) +
                  0.5f * speed * TICK_SECONDS * (float)(BURST_TICKS - splats->burst_ticks_left);
    for (int i = 0; i < arms; i++) {
        float heading = (float)TAU * ((float)i / (float)arms + hash_to_unit(seed));
        add(splats,
            (Splat){center[0] + reach * cosf(heading), center[1] + reach * sinf(heading), heading,
                    speed, radius, splats->burst_color, 0.9f, node_number(node, "burst_ink")});
    }
}

void splats_track_pointer(Splats *splats, const Node *node) {
    const float *pointer = node->signals->pointer;
    splats->pointer[0] = (pointer[NODE_POINTER_X] - 0.5f) * size_aspect(node->canvas.size);
    splats->pointer[1] = pointer[NODE_POINTER_Y] - 0.5f;
}

static void add_pointer(Splats *splats, const Node *node) {
    const float *pointer = node->signals->pointer;
    float last[2] = {splats->pointer[0], splats->pointer[1]};
    splats_track_pointer(splats, node);
    float x = splats->pointer[0];
    float y = splats->pointer[1];
    bool is_moving = pointer[NODE_POINTER_SPEED] > 0.005f;
    // A tick's second step finds the pointer where the first did, and must not brake the stroke.
    is_moving &= node->speed <= 1 || x != last[0] || y != last[1];
    float way[2] = {is_moving ? x - last[0] : 0, is_moving ? y - last[1] : 0};
    float force = node_number(node, "pointer_force");
    for (int i = 0; (is_moving || pointer[NODE_POINTER_DOWN] > 0) && i < POINTER_SPLATS; i++) {
        float back = (float)i / POINTER_SPLATS;
        add(splats,
            (Splat){x - back * way[0], y - back * way[1], atan2f(way[1], way[0]),
                    force * hypotf(way[0], way[1]) * TICKS_PER_SECOND, 0.03f,
                    1 - fabsf(2 * (float)fraction(60 * splats->phase) - 1),
                    is_moving && force > 0 ? 0.4f : 0, 0.4f * node_number(node, "pointer_ink")});
    }
}

void splats_step(Splats *splats, const Node *node) {
    splats->count = 0;
    splats->phase =
        fraction(splats->phase + node_number(node, "jet_travel") * TICK_SECONDS / SECONDS_A_PHASE);
    bool is_bursting = advance_burst(splats, node);
    Copies copies = shape_copies(node, true);
    for (int copy = 0; copy < copies.count; copy++) {
        Room room = {copy, (float)copy_place(copy) * copies.pitch, copies.pitch};
        add_jets(splats, node, room);
        if (is_bursting) {
            add_burst(splats, node, room);
        }
    }
    add_pointer(splats, node);
}

void splats_draw(const Splats *splats, const Node *node, const Palette *palette, SplatKind kind,
                 const Texture *target) {
    Pass pass = node_pass(node, &SPLAT_PROGRAM);
    pass_float(pass, "aspect", size_aspect(node->canvas.size));
    pass_int(pass, "is_ink", kind == SPLAT_INK);
    palette_bind(palette);
    target_bind(target);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int first = 0; first < splats->count; first += SPLATS_A_DRAW) {
        int count = splats->count - first < SPLATS_A_DRAW ? splats->count - first : SPLATS_A_DRAW;
        pass_vectors(pass, "places", splats->places[first], count);
        pass_vectors(pass, "looks", splats->looks[first], count);
        draw_arrays(GL_TRIANGLE_STRIP, 4, count);
    }
    glDisable(GL_BLEND);
}
