// A looping clip or a camera.
#include <stdio.h>

#include "base/hash.h"
#include "nodes/parts/image_quad.h"
#include "nodes/parts/playhead.h"

enum { FILL, FIT };
static const ParamChoice FITS[] = {{.name = "fill"}, {.name = "fit"}, {0}};

enum { ROW_FILE };
static const Param ROWS[] = {
    [ROW_FILE] =
        {"file", PARAM_FILE, "/dev/video0", .flags = PARAM_OPENS_DEVICE,
         .file_type = FILE_TYPE_CLIP,
         .help = "A clip, from the scene's folder; a camera, named pipe or pipewire:NAME; or none"},
    {"speed", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, "times", .help = "Of a clip; 0 holds it"},
    {"beats", PARAM_INT, "0", 0, 1024, CURVE_SQUARE, "beats", .flags = PARAM_FRAMES,
     .help = "Stretches the clip over this many, in step with the bar; at 0, `speed` holds"},
    {"restart", PARAM_TRIGGER, .help = "Back to `cue`, unless it follows the beat"},
    {"cue", PARAM_FLOAT, "0", 0, 7200, CURVE_SQUARE, "s", .flags = PARAM_FRAMES | PARAM_JUMPS,
     .help = "Where a clip starts, and where it is on the first of its `beats`"},
    {"backwards", PARAM_BOOL, "off", .help = "Turns a clip round, from where it is"},
    {"fit", PARAM_CHOICE, "fill", .choices = FITS,
     .help = "Cover the frame with it, or show all of it"},
    {"size", PARAM_FLOAT, "1", 0.05f, 8, CURVE_LOG, "times", .flags = PARAM_FRAMES,
     .help = "Against that fit"},
    {"mirrored", PARAM_BOOL, "off", .help = "Left for right, as a crowd expects of a camera"},
    IMAGE_QUAD_PARAMS,
};

static const char *put_path(char path[PATH_SIZE], SourceRequest request) {
    path_put_beside(path, PATH_SIZE, request.named_in, request.values[ROW_FILE].text);
    return path;
}

static bool has_none(SourceRequest request) {
    return text_same(request.values[ROW_FILE].text, "none");
}

// Nodes that name one camera share it, as a device can be opened only once. It is known by its name
// here, since a frame may not ask the disk.
static int64_t key(SourceRequest request, uint32_t node_id) {
    char path[PATH_SIZE];
    bool is_camera =
        text_starts_with(put_path(path, request), "/dev/v") || path_pipewire_name(path);
    return (int64_t)((uint64_t)hash_text(path) << 32 | (is_camera ? 0 : node_id));
}

static SourceChange advance(void *state, SourceRequest request, const Node *node,
                            SourceImage *image) {
    char path[PATH_SIZE];
    Transport transport = {node_number(node, "speed"), node_number(node, "beats"),
                           node_number(node, "cue"), node_number(node, "backwards") != 0,
                           node_number(node, "restart") > 0};
    return has_none(request)
               ? SOURCE_UNCHANGED
               : playhead_advance(state, put_path(path, request), transport, request, node, image);
}

static void check(SourceRequest request, Problems *problems) {
    char path[PATH_SIZE];
    Reason reason;
    if (!has_none(request) && !decoder_check(put_path(path, request), &reason)) {
        problems_add(problems, (Position){.path = request.named_in},
                     "the video %s cannot be played: %s", path, reason.text);
    }
}

static const ImageSource SOURCE = {
    .state_size = sizeof(Playhead),
    .key = key,
    .advance = advance,
    .trouble = playhead_trouble,
    .stop = playhead_stop,
    .close = playhead_close,
    .check = check,
};

static void follow(Node *node) {
    image_quad_follow(node->state, node);
}

static void draw(const Node *node, const NodeFrame *frame) {
    QuadPlacement placement = {
        .size = node_number(node, "size"),
        .covers = node_number(node, "fit") == FILL,
        .is_mirrored = node_number(node, "mirrored") != 0,
    };
    image_quad_draw(node->state, node, placement, frame->output);
}

const NodeClass VIDEO_NODE = {
    .spec = {"video", NODE_GENERATOR, "A looping clip or a camera", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(IMAGE_QUAD_PROGRAM), ALL_OF(FRAME_UPLOAD_PROGRAMS)),
    .state_size = sizeof(ImageQuad),
    .source = &SOURCE,
    .follow = follow,
    .draw = draw,
};
