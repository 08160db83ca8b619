// Words, in a font of the system's or the user's.
#include "base/maths.h"
#include "nodes/parts/image_quad.h"
#include "nodes/parts/when.h"
#include "nodes/text/sheet.h"
#include "nodes/text/time_words.h"
#include "nodes/text/typeset.h"

static const ParamChoice ALIGNMENTS[] = {
    {.name = "left"}, {.name = "center"}, {.name = "right"}, {0}};

enum { SAYS_OWN, SAYS_NAME, SAYS_CLOCK, SAYS_COUNTDOWN };
static const ParamChoice SAYINGS[] = {
    {.name = "own"}, {.name = "name"}, {.name = "clock"}, {.name = "countdown"}, {0}};

enum { ROW_TEXT, ROW_FONT, ROW_WRAP, ROW_SIZE, ROW_ROOM, ROW_ALIGN, ROW_SPACING };
enum { ROW_QUAD = 10, ROW_SAYS = ROW_QUAD + IMAGE_QUAD_ROW_COUNT, ROW_UNTIL };
static const Param ROWS[] = {
    [ROW_TEXT] = {"text", PARAM_TEXT, "myxo", .flags = PARAM_LOADS, .help = "Up to 4095 bytes"},
    [ROW_FONT] = {"font", PARAM_FILE, DEFAULT_FONT, .flags = PARAM_LOADS,
                  .file_type = FILE_TYPE_FONT,
                  .help = "An installed family and style, or a .ttf or .otf file"},
    [ROW_WRAP] = {"wrap", PARAM_BOOL, "on", .flags = PARAM_LOADS,
                  .help = "Breaks one long line into several, if it does not fit"},
    [ROW_SIZE] = {"size", PARAM_FLOAT, "50", 2, 200, CURVE_LOG, "%", .flags = PARAM_FRAMES,
                  .help = "The height of a line"},
    [ROW_ROOM] = {"room", PARAM_FLOAT, "0.88", 0.1f, 8, CURVE_LOG, "frames", .flags = PARAM_FRAMES,
                  .help = "A text that would take more than this is drawn smaller"},
    [ROW_ALIGN] = {"align", PARAM_CHOICE, "center", .choices = ALIGNMENTS,
                   .flags = PARAM_LOADS | PARAM_FRAMES,
                   .help = "Where the lines stand in the room"},
    [ROW_SPACING] = {"spacing", PARAM_FLOAT, "0", -10, 100, .unit = "%",
                     .flags = PARAM_LOADS | PARAM_FRAMES,
                     .help = "Added between letters, against the height of a line"},
    {"outline", PARAM_FLOAT, "0", 0, WIDEST_OUTLINE, CURVE_SQUARE, "%", .flags = PARAM_FRAMES,
     .help = "Its width, against the height of a line"},
    {"outline_color", PARAM_COLOR, "#000000", .flags = PARAM_FRAMES,
     .help = "The outline's own colour"},
    {"fill", PARAM_FLOAT, "1", 0, 1, .flags = PARAM_FRAMES,
     .help = "The letters' opacity; at 0, outlined letters are hollow"},
    [ROW_QUAD] = IMAGE_QUAD_PARAMS,
    [ROW_SAYS] = {"says", PARAM_CHOICE, "own", .choices = SAYINGS, .flags = PARAM_LOADS,
                  .help = "Its own `text`, the brand's name if there is one, the time of day, or "
                          "the time left"},
    [ROW_UNTIL] = {"until", PARAM_TEXT, "00:00", .flags = PARAM_LOADS,
                   .help = "The time of day at which a countdown ends, as 23:30 or 23:30:15"},
    {"seconds", PARAM_BOOL, "off", .help = "Whether a clock shows them; a countdown always does"},
    {"am_pm", PARAM_BOOL, "off", .help = "Gives a clock 12 hours, as in 9:30 PM"},
    WHEN_PARAM,
};

static const ProgramSpec PLACE = {.fragment = "text/place.frag"};

// A frame that changes less than this, as it does with the quality, keeps its wrapping.
static const float ASPECT_TOLERANCE = 0.05f;
// Against the frame's height, and a little under the least `size`.
static const float SMALLEST_LEGIBLE_LINE = 0.015f;

typedef struct {
    ImageQuad quad;
    TextBlock blocks[2]; // of its images
} Text;

static bool tells_time(const SourceRequest *request) {
    float says = request->values[ROW_SAYS].part[0];
    return says == SAYS_CLOCK || says == SAYS_COUNTDOWN;
}

static bool subject(SourceRequest request, const Node *node, char words[PARAM_TEXT_SIZE]) {
    float says = request.values[ROW_SAYS].part[0];
    const char *name = node->signals->brand.name;
    int now = (int)fminf(node->signals->date[3], 1e9f);
    int until = 0;
    if (says == SAYS_CLOCK) {
        clock_put(words, PARAM_TEXT_SIZE, now, node_number(node, "seconds") != 0,
                  node_number(node, "am_pm") != 0);
    } else if (says != SAYS_COUNTDOWN) {
        text_put(words, PARAM_TEXT_SIZE, "%s",
                 says == SAYS_NAME && name[0] ? name : request.values[ROW_TEXT].text);
    } else if (time_of_day_read(request.values[ROW_UNTIL].text, &until)) {
        countdown_put(words, PARAM_TEXT_SIZE, now, until);
    } else {
        text_put(words, PARAM_TEXT_SIZE, "--:--");
    }
    return when_holds(node);
}

// The time is drawn and uploaded as often as each second, so no larger than it is shown, with
// room for a route to swell it.
static float largest_em(const SourceRequest *request) {
    float line = request->bases.of_row[ROW_SIZE] / 100 * (float)request->canvas.height;
    return tells_time(request) ? clamp(exp2f(ceilf(log2f(1.5f * line))), 64, LARGEST_EM)
                               : LARGEST_EM;
}

// Wrapping goes by the base values, so that no route makes words hop between lines.
static LayoutPlan plan_of(const SourceRequest *request) {
    const float *base = request->bases.of_row;
    float aspect = size_aspect(request->canvas);
    bool wraps = request->values[ROW_WRAP].part[0] != 0 && !tells_time(request);
    return (LayoutPlan){
        .align = request->values[ROW_ALIGN].part[0] / 2,
        .spacing = request->values[ROW_SPACING].part[0] / 100,
        .wrap_spacing = base[ROW_SPACING] / 100,
        .wrap_width = wraps ? base[ROW_ROOM] * aspect / (base[ROW_SIZE] / 100) : 0,
        .aspect = aspect,
        .is_steady = tells_time(request),
    };
}

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    bool ok = typeset_sheet(request.subject, request.values[ROW_FONT].text, &request,
                            plan_of(&request), largest_em(&request), image, reason);
    image->is_reading = tells_time(&request);
    const char *until = request.values[ROW_UNTIL].text;
    return ok &&
           (time_of_day_read(until, &(int){0}) ||
            refuse(reason, "until: '%.40s' is not a time of day; write it as 23:30 or 23:30:15",
                   until));
}

// It stays the same for as long as the lines that are shown are broken in the right places,
// and drawn large enough.
static uint32_t variant(SourceRequest request, const SourceImage *shown) {
    LayoutPlan plan = plan_of(&request);
    const TextBlock *block = &shown->text;
    bool is_outgrown = shown->bitmap.pixels && plan.wrap_width > 0 &&
                       (plan.wrap_width < block->narrowest || plan.wrap_width > block->widest ||
                        fabsf(plan.aspect / block->aspect - 1) > ASPECT_TOLERANCE);
    bool is_coarse = shown->bitmap.pixels && block->largest_em < largest_em(&request);
    return shown->variant + (is_outgrown || is_coarse);
}

// The height of a line that fills the room, against the frame's.
static float fitting_line(const TextBlock *block, float room, float aspect) {
    return room * fminf(aspect / block->width, 1 / (float)block->lines);
}

static const char *trouble(const void *state, SourceRequest request) {
    (void)state;
    bool is_too_long = request.loaded->bitmap.pixels &&
                       fitting_line(&request.loaded->text, request.bases.of_row[ROW_ROOM],
                                    size_aspect(request.canvas)) < SMALLEST_LEGIBLE_LINE;
    return is_too_long ? "the text is too long for its room, and is drawn too small to read" : "";
}

static const ImageSource SOURCE = {
    .subject = subject, .load = load, .variant = variant, .trouble = trouble};

static void follow(Node *node) {
    Text *text = node->state;
    if (image_quad_follow(&text->quad, node)) {
        text->blocks[1] = text->blocks[0];
    }
    if (node->image) {
        text->blocks[0] = node->image->text;
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Text *text = node->state;
    Pass pass = node_pass(node, &PLACE);
    float room = node_number(node, "room");
    float aspect = size_aspect(node->canvas.size);
    float places[2][4] = {0};
    float sheets[2][4] = {0};
    float shifts[2][2] = {0};
    for (int i = 0; i < 2; i++) {
        const Texture *texture = &text->quad.images[i].texture;
        const TextBlock *block = &text->blocks[i];
        bind_sampler_or_black(i, texture);
        if (texture->id) {
            float pages = block->has_colors ? 2 : 1;
            float line = fminf(node_number(node, "size") / 100, fitting_line(block, room, aspect));
            float spare = fminf(room, 1) * aspect - block->width * line;
            places[i][0] = (float)texture->size.width / block->line_pixels * line;
            places[i][1] = (float)texture->size.height / pages / block->line_pixels * line;
            places[i][2] = anchor_is_at_side(node) ? 0 : (block->align - 0.5f) * spare;
            places[i][3] = i == 0 ? text->quad.arrival : 1 - text->quad.arrival;
            sheets[i][0] = pages;
            sheets[i][1] = line * (float)frame->output->size.height;
            sheets[i][2] = block->reach;
            anchor_shift(node, block->width * line, (float)block->lines * line, shifts[i]);
        }
    }
    pass_vectors(pass, "places", places[0], 2);
    pass_vectors(pass, "sheets", sheets[0], 2);
    pass_floats(pass, "new_shift", shifts[0], 2);
    pass_floats(pass, "old_shift", shifts[1], 2);
    pass_size(pass, "frame", frame->output->size);
    cover(frame->output);
}

const NodeClass TEXT_NODE = {
    .spec = {"text", NODE_GENERATOR, "Words, which can be changed live",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(PLACE)),
    .state_size = sizeof(Text),
    .source = &SOURCE,
    .follow = follow,
    .draw = draw,
};
