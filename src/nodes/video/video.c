// A looping clip or a camera.
#include "nodes/parts/image_quad.h"
#include "nodes/video/clip_source.h"

enum { FILL, FIT };
static const ParamChoice FITS[] = {{.name = "fill"}, {.name = "fit"}, {0}};

static const Param ROWS[] = {
    [CLIP_FILE_ROW] = {"file", PARAM_FILE, "/dev/video0",
                       .help = "A clip, from the scene's folder; or a camera or named pipe"},
    {"speed", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, "times", .help = "Of a clip; 0 holds it"},
    {"beats", PARAM_INT, "0", 0, 1024, CURVE_SQUARE, "beats", .flags = PARAM_FRAMES,
     .help = "Stretches the clip over this many, in step with the bar; at 0, `speed` holds"},
    {"restart", PARAM_TRIGGER, .help = "Back to the clip's start, unless it follows the beat"},
    {"fit", PARAM_CHOICE, "fill", .choices = FITS,
     .help = "Cover the frame with it, or show all of it"},
    {"size", PARAM_FLOAT, "1", 0.05f, 8, CURVE_LOG, "times", .flags = PARAM_FRAMES,
     .help = "Against that fit"},
    {"mirrored", PARAM_BOOL, "off", .help = "Left for right, as a crowd expects of a camera"},
    IMAGE_QUAD_PARAMS,
};

static void step(Node *node) {
    image_quad_step(node->state, node);
}

static float height_of(const Node *node, float aspect, int lines) {
    (void)lines;
    return node_number(node, "size") *
           image_quad_fitted_height(node, aspect, node_number(node, "fit") == FILL);
}

static void draw(const Node *node, const NodeFrame *frame) {
    image_quad_draw(node->state, node,
                    (QuadPlacement){height_of, .is_mirrored = node_number(node, "mirrored") != 0},
                    frame->output);
}

const NodeClass VIDEO_NODE = {
    .spec = {"video", NODE_GENERATOR, "A looping clip or a camera", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(IMAGE_QUAD_PROGRAM)),
    .state_size = sizeof(ImageQuad),
    .source = &CLIP_SOURCE,
    .step = step,
    .draw = draw,
};
