// One camera, depth buffer and light for the 3D layers below it.
#include "nodes/world/world.h"

#include <cglm/cglm.h>
#include <string.h>

#include "nodes/parts/brand_colors.h"
#include "nodes/world/director.h"
#include "nodes/world/lens.h"
#include "nodes/world/members.h"
#include "nodes/world/shadows.h"
#include "nodes/world/tiles.h"

static const Param ROWS[] = {
    DIRECTOR_PARAMS,
    LIGHT_PARAMS,
    {"brightness", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, .flags = PARAM_FRAMES,
     .help = "Of all that is in it; above 1, highlights bloom"},
    {"occlusion", PARAM_FLOAT, "0.6", .help = "Darkens creases, and where things meet; 0 is off"},
    {"fog", PARAM_FLOAT, "0.3", .help = "Fades what lies behind the camera's target"},
    {"fog_color", PARAM_COLOR, "#000000", .help = "Lights the fog, and all that is empty"},
    LENS_PARAMS,
    {"floor", PARAM_BOOL, "on", .flags = PARAM_FRAMES, .help = "A pool of light for shadows"},
    {"floor_height", PARAM_FLOAT, "-1.2", -5, 5, .unit = "units", .flags = PARAM_FRAMES,
     .help = "The camera stays above it"},
    {"floor_size", PARAM_FLOAT, "5", 1, 40, CURVE_LOG, "units", .flags = PARAM_FRAMES,
     .help = "The radius at which it has faded away"},
    {"floor_color", PARAM_COLOR, "#60606c", .help = "In the middle"},
    {"floor_grid", PARAM_FLOAT, "0", .help = "How bright its lines are"},
};

enum { FLOOR, LIGHT, LIGHT_WITH_SURFACES, SKY };
static const ProgramSpec PASSES[] = {
    [FLOOR] = {.vertex = "world/floor.vert", .fragment = "world/floor.frag"},
    [LIGHT] = {.vertex = "world/tiles.vert", .fragment = "world/light.frag"},
    [LIGHT_WITH_SURFACES] = {.vertex = "world/tiles.vert",
                             .fragment = "world/light.frag",
                             .defines = {"SURFACES"}},
    [SKY] = {.fragment = "world/sky.frag"},
};

// The governor's steps at which each has gone. Fog stays, as a scene's look hangs on it.
enum { SHEDS_BLUR_AND_OCCLUSION = 1, SHEDS_SHADOWS_AND_EDGES };
enum { FLOOR_CORNERS = 24 }; // as in world/floor.vert
static const float SURVEY_ROWS = 135;
static const float EYE_OVER_FLOOR = 0.15f;

typedef struct {
    Texture depth;
    Moments survey; // of that
    Tiles tiles;
    Shadows shadows;
    WorldLens lens;
    Director director;
    BrandColors brand;
} World;

// One frame's camera and light.
typedef struct {
    View camera;
    View light;
    float orbit_radius;
    float target_distance;
    Casters casters;
} Setup;

static void init(Node *node) {
    World *world = node->state;
    Size size = node->canvas.size;
    int cell = 2 * (int)ceilf((float)size_short_side(size) / (2 * SURVEY_ROWS));
    world->depth = scope_depth_texture(&node->scope, size);
    moments_init(&world->survey, node, size, cell);
    tiles_init(&world->tiles, node, &world->survey);
    shadows_init(&world->shadows, node);
    lens_init(&world->lens, node);
}

static void start(Node *node, const void *earlier) {
    World *world = node->state;
    if (earlier) {
        world->director = ((const World *)earlier)->director;
    }
    brand_colors_follow(&world->brand, node);
    lens_start(&world->lens);
}

static void follow(Node *node) {
    World *world = node->state;
    brand_colors_follow(&world->brand, node);
}

static void step(Node *node) {
    World *world = node->state;
    director_step(&world->director, node);
}

// The row's value, or 0 once the governor has shed it.
static float unless_shed(const Node *node, const char *name, int step) {
    return node->signals->steps_shed < step ? node_number(node, name) : 0;
}

static Setup set_up(const World *world, const Node *node, const NodeFrame *frame) {
    bool has_floor = node_number(node, "floor") != 0;
    float lowest = has_floor ? node_number(node, "floor_height") + EYE_OVER_FLOOR : -INFINITY;
    Pose pose = director_pose(&world->director, node, frame, lowest);
    const Node *camera_node = director_camera_node(node, frame);
    float orbit_radius = node_number(camera_node, "camera_distance");
    Setup setup = {
        camera_view(pose, camera_node, shape_stretch(node) < 1 ? FRAMING_SUBJECT : FRAMING_WORLD),
        light_view(node, pose, node_value(camera_node, "camera_target")->part),
        orbit_radius,
        // A fly-through looks past the target as it goes by.
        .target_distance = fmaxf(pose.distance, 0.4f * orbit_radius),
    };
    for (int i = 0; i < 3; i++) {
        setup.camera.to_light[i] = 0;
        for (int axis = 0; axis < 3; axis++) {
            setup.camera.to_light[i] += setup.camera.view[axis][i] * setup.light.view[axis][2];
        }
    }
    return setup;
}

// It fades away, so it comes last: under what stands before it, and over what lies behind.
static void draw_floor(const World *world, const Node *node, const View *camera) {
    Pass pass = node_pass(node, &PASSES[FLOOR]);
    pass_floats(pass, "view", camera->view[0], 16);
    pass_floats(pass, "projection", camera->projection[0], 16);
    brand_send_color(&world->brand, node, pass, "floor_color");
    glEnable(GL_BLEND);
    for (int is_over = 0; is_over < 2; is_over++) {
        glDepthFunc(is_over ? GL_LESS : GL_GREATER);
        glDepthMask((GLboolean)is_over);
        glBlendFunc(is_over ? GL_ONE : GL_ONE_MINUS_DST_ALPHA,
                    is_over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
        draw_arrays(GL_TRIANGLE_FAN, FLOOR_CORNERS, 1);
    }
    glDisable(GL_BLEND);
}

static void draw_members(const World *world, const Node *node, const NodeFrame *frame,
                         const View *camera) {
    target_bind_with_depth(frame->output, world->depth.framebuffer);
    target_clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    for (int i = 0; i < frame->member_count; i++) {
        const Node *member = frame->members[i].node;
        NodeFrame own = member_frame(frame, i, camera);
        member->class->body->draw(member, &own);
    }
    if (node_number(node, "floor") != 0) {
        draw_floor(world, node, camera);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

// Multiplies the picture by the light that reaches each pixel, and by what the fog lets through.
static void shade(const World *world, const Node *node, const Setup *setup, const Texture *output) {
    Casters casters = setup->casters;
    Pass pass = node_pass(node, &PASSES[casters.has_surfaces ? LIGHT_WITH_SURFACES : LIGHT]);
    mat4 to_world;
    mat4 light[2];
    memcpy(to_world, setup->camera.view, sizeof(mat4));
    memcpy(light[0], setup->light.view, sizeof(mat4));
    memcpy(light[1], setup->light.projection, sizeof(mat4));
    glm_inv_tr(to_world);
    mat4 to_map;
    glm_mat4_mulN((mat4 *[]){&light[1], &light[0], &to_world}, 3, to_map);
    pass_floats(pass, "to_map", to_map[0], 16);
    pass_floats(pass, "projection", setup->camera.projection[0], 16);
    pass_float(pass, "orbit_radius", setup->orbit_radius);
    pass_float(pass, "target_distance", setup->target_distance);
    pass_float(pass, "occlusion", unless_shed(node, "occlusion", SHEDS_BLUR_AND_OCCLUSION));
    brand_send_color(&world->brand, node, pass, "light_color");
    brand_send_color(&world->brand, node, pass, "shadow_color");
    pass_float(pass, "cell", (float)world->survey.cell);
    bind_sampler(0, &world->survey.map);
    bind_sampler(1, &world->depth);
    bind_sampler_or_black(2, casters.has_cloud ? &world->shadows.cloud : NULL);
    bind_sampler(3, &world->shadows.surfaces.map);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    glEnable(GL_BLEND);
    tiles_cover(&world->tiles, TILES_COVERED, pass, output);
    glDisable(GL_BLEND);
}

static void light_fog(const World *world, const Node *node, const Texture *output) {
    if (glm_vec3_max((float *)node_value(node, "fog_color")->part) > 0) {
        brand_send_color(&world->brand, node, node_pass(node, &PASSES[SKY]), "fog_color");
        glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        glEnable(GL_BLEND);
        cover(output);
        glDisable(GL_BLEND);
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const World *world = node->state;
    Setup setup = set_up(world, node, frame);
    for (int i = 0; i < frame->member_count; i++) {
        const Node *member = frame->members[i].node;
        NodeFrame own = member_frame(frame, i, &setup.camera);
        if (member->class->body->prepare) {
            member->class->body->prepare(member, &own);
        }
    }
    if (unless_shed(node, "shadows", SHEDS_SHADOWS_AND_EDGES) > 0) {
        setup.casters = shadows_cast(&world->shadows, node, frame, &setup.light);
    }
    draw_members(world, node, frame, &setup.camera);

    moments_from_depth(&world->survey, node, &world->depth, setup.camera.projection[0]);
    tiles_find(&world->tiles, node, &world->survey);
    moments_blur(&world->survey, node, 1);
    shade(world, node, &setup, frame->output);
    bool blurs = unless_shed(node, "blur", SHEDS_BLUR_AND_OCCLUSION) > 0;
    if (blurs || unless_shed(node, "clean_edges", SHEDS_SHADOWS_AND_EDGES) != 0) {
        lens_draw(&world->lens, node,
                  (LitPicture){frame->output, &world->depth, &world->tiles, &setup.camera,
                               setup.target_distance, blurs});
    }
    light_fog(world, node, frame->output);
}

const NodeClass WORLD_NODE = {
    .spec = {"world", NODE_GENERATOR, "One camera and light for the 3D layers below, with shadows",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ALL_OF(PASSES), MOMENT_PROGRAMS, ONE(TILES_PROGRAM), LENS_PROGRAMS),
    .state_size = sizeof(World),
    .is_world = true,
    .spare_steps = SHEDS_SHADOWS_AND_EDGES,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
