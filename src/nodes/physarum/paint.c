#include "nodes/physarum/paint.h"

#include "base/maths.h"
#include "nodes/physarum/physarum.h"

enum { LOOK_TRAIL, LOOK_POINTS, LOOK_BOTH };
const ParamChoice MOULD_LOOKS[] = {{.name = "trail"}, {.name = "points"}, {.name = "both"}, {0}};

enum { ONE_TRAIL, MANY_TRAILS, POINTS };
const ProgramSpec PAINT_PASSES[] = {
    [ONE_TRAIL] = {.vertex = "physarum/paint.vert", .fragment = "physarum/paint.frag"},
    [MANY_TRAILS] = {.vertex = "physarum/paint.vert",
                     .fragment = "physarum/paint.frag",
                     .defines = {"SPECIES"}},
    [POINTS] = {.vertex = "physarum/point.vert", .fragment = "physarum/point.frag"},
};

bool paint_shows_points(const Node *node) {
    return node_number(node, "look") != LOOK_TRAIL;
}

static Pass begin(const Physarum *mould, const Node *node, int program) {
    Pass pass = node_pass(node, &PAINT_PASSES[program]);
    float colors[MOST_MOULDS][4] = {0};
    for (int i = 0; i < mould->species; i++) {
        palette_recolor(node, node_member(node, "color", i)->part, colors[i]);
    }
    pass_vectors(pass, "species_colors", colors[0], MOST_MOULDS);
    pass_size(pass, "grid", node->canvas.size);
    current_send(&mould->current, node, pass);
    palette_bind(&mould->palette);
    return pass;
}

static void paint_trails(const Physarum *mould, const Node *node, const Texture *output) {
    begin(mould, node, mould->species > 1 ? MANY_TRAILS : ONE_TRAIL);
    for (int i = 0; i < MOST_MOULDS; i++) { // those that do not live are painted black
        bind_image(i, &mould->colonies[i % mould->species].trails[0], GL_READ_ONLY);
    }
    cover(output);
}

static void paint_points(const Physarum *mould, const Node *node, const Texture *output) {
    Pass pass = begin(mould, node, POINTS);
    float wanted = ceilf(node_number(node, "points") / (float)mould->species);
    int count = (int)fminf(wanted, (float)mould->colonies[0].count);
    pass_int(pass, "stride", mould->colonies[0].count / count);
    pass_float(pass, "stands_for", wanted / (float)count);
    target_bind(output);
    gpu_bind_empty_vertices();
    glEnable(GL_PROGRAM_POINT_SIZE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < mould->species; i++) {
        pass_int(pass, "own_species", i);
        bind_sampler(0, &mould->colonies[i].agents);
        bind_sampler(1, &mould->colonies[i].trails[0]);
        glDrawArrays(GL_POINTS, 0, count);
    }
    glDisable(GL_BLEND);
    glDisable(GL_PROGRAM_POINT_SIZE);
}

void paint_mould(const Node *node, const NodeFrame *frame) {
    const Physarum *mould = node->state;
    if (node_number(node, "look") == LOOK_POINTS) {
        target_bind(frame->output);
        glClearBufferfv(GL_COLOR, 0, (float[]){0, 0, 0, node_number(node, "backdrop")});
    } else {
        paint_trails(mould, node, frame->output);
    }
    if (paint_shows_points(node)) {
        paint_points(mould, node, frame->output);
    }
}
