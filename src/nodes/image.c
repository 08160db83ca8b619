// A picture, a drawing or an animation.
#include "base/hash.h"
#include "base/maths.h"
#include "media/cutout.h"
#include "media/picture_file.h"
#include "media/still.h"
#include "nodes/parts/image_quad.h"
#include "nodes/parts/playhead.h"
#include "nodes/parts/when.h"

enum { FIT, FILL, TILE };
static const ParamChoice FITS[] = {{.name = "fit"}, {.name = "fill"}, {.name = "tile"}, {0}};

enum { SHOWS_FILE, SHOWS_LOGO };
static const ParamChoice SHOWS[] = {{.name = "file"}, {.name = "logo"}, {0}};

enum { CUTS_NOTHING, CUTS_MARGINS, CUTS_SHAPE };
static const ParamChoice CUTS[] = {{.name = "off"}, {.name = "margins"}, {.name = "shape"}, {0}};

enum { ROW_FILE, ROW_FIT, ROW_SIZE, ROW_QUAD = 6, ROW_SHOWS = ROW_QUAD + IMAGE_QUAD_ROW_COUNT };
enum { ROW_CUT_OUT = ROW_SHOWS + 4 };
static const Param ROWS[] = {
    [ROW_FILE] = {"file", PARAM_FILE, .flags = PARAM_LOADS, .file_type = FILE_TYPE_PICTURE,
                  .help = "From the scene's folder; without one, myxo's emblem"},
    [ROW_FIT] = {"fit", PARAM_CHOICE, "fit", .choices = FITS,
                 .help = "Show all of it, cover the frame with it, or repeat it"},
    [ROW_SIZE] = {"size", PARAM_FLOAT, "1", 0.05f, 8, CURVE_LOG, "times", .flags = PARAM_FRAMES,
                  .help = "Against that fit"},
    {"scroll", PARAM_VEC2, "0 0", -2, 2, .unit = "tiles/s", .help = "Slides the tiles"},
    {"spin", PARAM_FLOAT, "0", -180, 180, .unit = "degrees/s", .flags = PARAM_FRAMES,
     .help = "Turns it by itself"},
    {"stencil", PARAM_BOOL, "off", .help = "Paints its whole shape in `color`, as for a dark logo"},
    [ROW_QUAD] = IMAGE_QUAD_PARAMS,
    [ROW_SHOWS] = {"shows", PARAM_CHOICE, "file", .choices = SHOWS,
                   .help =
                       "With `logo`, the brand's logo takes the place of `file`, if there is one"},
    WHEN_PARAM,
    {"lighten", PARAM_BOOL, "off", .help = "As `stencil`, but only if the picture is a dark shape"},
    {"upright", PARAM_BOOL, "off", .help = "Keeps `spin` from turning the brand's logo"},
    [ROW_CUT_OUT] = {"cut_out", PARAM_CHOICE, "off", .choices = CUTS,
                     .flags = PARAM_LOADS | PARAM_STEADY,
                     .help = "Trims a logo's clear margins; `shape` also clears a plain ground and "
                             "opens a badge's marks"},
};

// A 4K frame shows no more, and a larger upload would hold up the show.
enum { LONGEST_KEPT = 4096 };
// A logo may fill little of its page, so an SVG that is to be trimmed is drawn at least this large.
enum { PAGE_SIDE = 2048 };

typedef struct {
    ImageQuad quad;
    double scrolled[2]; // all phases run 0..1
    double turns;
    float last_scroll[2]; // the speeds of the last step, which hold while the deck is frozen
    float last_spin;
} Image;

static bool shows_logo(const Node *node) {
    return node_number(node, "shows") == SHOWS_LOGO && node->signals->brand.logo[0];
}

// It is left empty for the emblem.
static bool subject(SourceRequest request, const Node *node, char path[PARAM_TEXT_SIZE]) {
    const char *name = request.values[ROW_FILE].text;
    if (shows_logo(node)) {
        text_put(path, PARAM_TEXT_SIZE, "%s", node->signals->brand.logo);
    } else if (name[0]) {
        path_put_beside(path, PARAM_TEXT_SIZE, request.named_in, name);
    }
    return when_holds(node);
}

// An SVG is drawn for a size in steps of half an octave, so that a knob does not redraw it on each
// tick.
static int size_step(SourceRequest request) {
    return (int)ceilf(2 * log2f(request.values[ROW_SIZE].part[0]) - 0.001f);
}

static uint32_t variant(SourceRequest request, const SourceImage *shown) {
    const char *name = request.subject;
    if (!text_ends_with(name, ".svg") && !text_ends_with(name, ".svgz")) {
        return 0;
    }
    int step = size_step(request);
    bool will_do = shown->bitmap.pixels && step <= shown->size_step && step >= shown->size_step - 1;
    uint32_t frame = hash_pair((uint32_t)request.canvas.width, (uint32_t)request.canvas.height);
    return hash_pair(frame + (request.values[ROW_FIT].part[0] == FILL),
                     (uint32_t)(will_do ? shown->size_step : step));
}

static bool read_picture(const char *path, StillPlan plan, int cuts, SourceImage *image,
                         Reason *reason) {
    if (cuts == CUTS_NOTHING) {
        return still_read(path, plan, &image->bitmap, &image->plays, reason);
    }
    plan = (StillPlan){plan.longest, false, (int)fmax(plan.width, PAGE_SIDE),
                       (int)fmax(plan.height, PAGE_SIDE), plan.covers};
    bool ok = still_read(path, plan, &image->bitmap, &image->plays, reason);
    if (ok && !image->plays) {
        if (cuts == CUTS_SHAPE) {
            cutout_clear_ground(&image->bitmap);
            cutout_reveal(&image->bitmap, true);
        }
        cutout_trim(&image->bitmap);
    }
    bitmap_premultiply(&image->bitmap);
    return ok;
}

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    const char *name = request.subject;
    char *path = name[0] ? text_copy(name) : path_shipped(EMBLEM_PATH);
    recorded_reads_note_input(request.reads, path);
    image->size_step = size_step(request);
    float size = exp2f((float)image->size_step / 2);
    StillPlan plan = {LONGEST_KEPT, true, (int)ceilf(size * (float)request.canvas.width),
                      (int)ceilf(size * (float)request.canvas.height),
                      request.values[ROW_FIT].part[0] == FILL};
    Reason cause;
    bool ok =
        name[0] ? read_picture(path, plan, (int)request.values[ROW_CUT_OUT].part[0], image, &cause)
                : png_load(path, &image->bitmap, &cause);
    if (!name[0]) {
        bitmap_premultiply(&image->bitmap);
    }
    image->is_dark = ok && bitmap_is_dark_shape(&image->bitmap);
    if (!ok && request.values[ROW_SHOWS].part[0] == SHOWS_LOGO) { // or the last act's would stay up
        image->bitmap = bitmap_create(1, 1);
    }
    ok = ok || refuse(reason, "the picture %s cannot be shown: %s", path, cause.text);
    free(path);
    return ok;
}

typedef struct {
    Playhead playhead;
    int revision; // of the picture that it plays
} Animation;

// A newly loaded picture shows its first frame until the last one's decoder has ended.
static SourceChange advance(void *state, SourceRequest request, const Node *node,
                            SourceImage *image) {
    Animation *animation = state;
    if (animation->revision != request.loaded->revision &&
        (!request.is_live || playhead_stop(state))) {
        playhead_close(state);
        animation->revision = request.loaded->revision;
    }
    return request.loaded->plays && animation->revision == request.loaded->revision
               ? playhead_advance(state, request.subject, (Transport){.speed = 1}, request, node,
                                  image)
               : SOURCE_UNCHANGED;
}

static const ImageSource SOURCE = {
    .state_size = sizeof(Animation),
    .subject = subject,
    .stamp = file_stamp,
    .load = load,
    .variant = variant,
    .advance = advance,
    .trouble = playhead_trouble,
    .stop = playhead_stop,
    .close = playhead_close,
};

static void start(Node *node, const void *earlier) {
    Image *image = node->state;
    if (earlier) {
        *image = *(const Image *)earlier;
        image->quad = (ImageQuad){0}; // its textures go with the earlier node
    }
}

static bool stays_upright(const Node *node) {
    return node_number(node, "upright") != 0 && shows_logo(node);
}

static void follow(Node *node) {
    Image *image = node->state;
    image_quad_follow(&image->quad, node);
    if (stays_upright(node)) { // it rights itself by the shorter way, as it fades in
        float share = follow_share(TICK_SECONDS, node_number(node, "fade") / 4);
        image->turns += (round(image->turns) - image->turns) * share;
        image->last_spin = 0;
    }
}

static void step(Node *node) {
    Image *image = node->state;
    image->last_spin = stays_upright(node) ? 0 : node_number(node, "spin");
    image->turns = fraction(image->turns + image->last_spin / 360 * TICK_SECONDS);
    for (int axis = 0; axis < 2; axis++) {
        image->last_scroll[axis] = node_value(node, "scroll")->part[axis];
        image->scrolled[axis] =
            fraction(image->scrolled[axis] + image->last_scroll[axis] * TICK_SECONDS);
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Image *image = node->state;
    float seconds_behind = frame->ticks_behind * TICK_SECONDS;
    QuadPlacement placement = {
        .size = node_number(node, "size"),
        .covers = node_number(node, "fit") == FILL,
        .tiles = node_number(node, "fit") == TILE,
        .is_stencil = node_number(node, "stencil") != 0,
        .lightens = node_number(node, "lighten") != 0,
        .turn = (float)(TAU * image->turns) - radians(image->last_spin) * seconds_behind,
    };
    for (int axis = 0; placement.tiles && axis < 2; axis++) {
        placement.scroll[axis] =
            (float)image->scrolled[axis] - image->last_scroll[axis] * seconds_behind;
    }
    image_quad_draw(&image->quad, node, placement, frame->output);
}

const NodeClass IMAGE_NODE = {
    .spec = {"image", NODE_GENERATOR, "A picture, an SVG or an animation",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(IMAGE_QUAD_PROGRAM), ALL_OF(FRAME_UPLOAD_PROGRAMS)),
    .state_size = sizeof(Image),
    .source = &SOURCE,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
