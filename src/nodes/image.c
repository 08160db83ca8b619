// A PNG or JPEG picture.
#include "base/maths.h"
#include "media/picture_file.h"
#include "nodes/parts/image_quad.h"

enum { FIT, FILL, TILE };
static const ParamChoice FITS[] = {{.name = "fit"}, {.name = "fill"}, {.name = "tile"}, {0}};

enum { ROW_FILE };
static const Param ROWS[] = {
    [ROW_FILE] = {"file", PARAM_FILE, .flags = PARAM_LOADS,
                  .help = "From the scene's folder; without one, myxo's emblem"},
    {"fit", PARAM_CHOICE, "fit", .choices = FITS,
     .help = "Show all of it, cover the frame with it, or repeat it"},
    {"size", PARAM_FLOAT, "1", 0.05f, 8, CURVE_LOG, "times", .flags = PARAM_FRAMES,
     .help = "Against that fit"},
    {"scroll", PARAM_VEC2, "0 0", -2, 2, .unit = "tiles/s", .help = "Slides the tiles"},
    {"spin", PARAM_FLOAT, "0", -180, 180, .unit = "degrees/s", .flags = PARAM_FRAMES,
     .help = "Turns it by itself"},
    {"stencil", PARAM_BOOL, "off", .help = "Paints its whole shape in `color`, as for a dark logo"},
    IMAGE_QUAD_PARAMS,
};

// A 4K frame shows no more, and a larger upload would hold up the show.
enum { LONGEST_KEPT = 4096 };

typedef struct {
    ImageQuad quad;
    double scrolled[2]; // all phases run 0..1
    double turns;
} Image;

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    const char *name = request.values[ROW_FILE].text;
    char *path =
        name[0] ? path_beside(request.named_in, name) : path_shipped("scenes/pictures/emblem.png");
    recorded_reads_note_input(request.reads, path);
    Reason cause;
    bool ok = bitmap_read(path, &image->bitmap, &cause) ||
              refuse(reason, "the picture %s cannot be shown: %s", path, cause.text);
    bitmap_premultiply(&image->bitmap);
    bitmap_shrink(&image->bitmap, LONGEST_KEPT);
    free(path);
    return ok;
}

static const ImageSource SOURCE = {.load = load};

static void start(Node *node, const void *earlier) {
    Image *image = node->state;
    if (earlier) {
        *image = *(const Image *)earlier;
        image->quad = (ImageQuad){0}; // its textures go with the earlier node
    }
}

static void step(Node *node) {
    Image *image = node->state;
    image_quad_step(&image->quad, node);
    image->turns = fraction(image->turns + node_number(node, "spin") / 360 * TICK_SECONDS);
    for (int axis = 0; axis < 2; axis++) {
        image->scrolled[axis] =
            fraction(image->scrolled[axis] + node_value(node, "scroll")->part[axis] * TICK_SECONDS);
    }
}

static float height_of(const Node *node, float aspect, int lines) {
    (void)lines;
    return node_number(node, "size") *
           image_quad_fitted_height(node, aspect, node_number(node, "fit") == FILL);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Image *image = node->state;
    float seconds_behind = frame->ticks_behind * TICK_SECONDS;
    QuadPlacement placement = {
        .height_of = height_of,
        .tiles = node_number(node, "fit") == TILE,
        .is_stencil = node_number(node, "stencil") != 0,
        .turn = (float)(TAU * image->turns) - radians(node_number(node, "spin")) * seconds_behind,
    };
    for (int axis = 0; placement.tiles && axis < 2; axis++) {
        placement.scroll[axis] =
            (float)image->scrolled[axis] - node_value(node, "scroll")->part[axis] * seconds_behind;
    }
    image_quad_draw(&image->quad, node, placement, frame->output);
}

const NodeClass IMAGE_NODE = {
    .spec = {"image", NODE_GENERATOR, "A PNG or JPEG picture", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(IMAGE_QUAD_PROGRAM)),
    .state_size = sizeof(Image),
    .source = &SOURCE,
    .start = start,
    .step = step,
    .draw = draw,
};
