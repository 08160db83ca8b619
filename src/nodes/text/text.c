// Words, in a font of the system's or the user's.
#include <SDL_ttf.h>

#include "base/maths.h"
#include "nodes/parts/image_quad.h"
#include "nodes/text/font.h"
#include "nodes/text/lines.h"

#define DEFAULT_FONT "sans-serif:bold"

enum { ROW_TEXT, ROW_FONT, ROW_WRAP };
static const Param ROWS[] = {
    [ROW_TEXT] = {"text", PARAM_TEXT, "myxo", .flags = PARAM_LOADS,
                  .help = "Up to 4095 bytes; lines are centred"},
    [ROW_FONT] = {"font", PARAM_FILE, DEFAULT_FONT, .flags = PARAM_LOADS,
                  .help = "An installed family and style, or a .ttf or .otf file"},
    [ROW_WRAP] = {"wrap", PARAM_BOOL, "on", .flags = PARAM_LOADS,
                  .help = "Breaks one long line into several"},
    {"size", PARAM_FLOAT, "50", 2, 200, CURVE_LOG, "%", .flags = PARAM_FRAMES,
     .help = "The height of a line"},
    {"room", PARAM_FLOAT, "0.88", 0.1f, 8, CURVE_LOG, "frames", .flags = PARAM_FRAMES,
     .help = "A text that would take more than this is drawn smaller"},
    IMAGE_QUAD_PARAMS,
};

enum { TRIAL_POINTS = 32, MOST_POINTS = 512, LONGEST_SIDE = 4000 };

static SDL_Surface *render(TTF_Font *font, int points, const char *text) {
    TTF_SetFontSize(font, points);
    return TTF_RenderUTF8_Blended_Wrapped(font, text, (SDL_Color){255, 255, 255, 255}, 0);
}

static bool draw_letters(TTF_Font *font, const char *text, Bitmap *bitmap, Reason *reason) {
    TTF_SetFontWrappedAlign(font, TTF_WRAPPED_ALIGN_CENTER);
    SDL_Surface *trial = render(font, TRIAL_POINTS, text);
    int points = trial ? TRIAL_POINTS * LONGEST_SIDE / SDL_max(trial->w, trial->h) : 0;
    SDL_Surface *surface = trial ? render(font, SDL_clamp(points, 1, MOST_POINTS), text) : NULL;
    SDL_FreeSurface(trial);
    if (!surface) {
        return refuse(reason, "the text cannot be drawn: %s", TTF_GetError());
    }
    *bitmap =
        (Bitmap){surface->w, surface->h,
                 memory_zeroed((size_t)surface->w * (size_t)surface->h, sizeof *bitmap->pixels)};
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                      surface->pitch, SDL_PIXELFORMAT_RGBA32,
                      bitmap->pixels + (ptrdiff_t)surface->w * (surface->h - 1), -4 * surface->w);
    SDL_FreeSurface(surface);
    bitmap_premultiply(bitmap);
    return true;
}

static bool check_letters(TTF_Font *font, const char *text, Reason *reason) {
    for (const char *start = text; *text; start = text) {
        unsigned letter = text_next_letter(&text);
        bool is_unseen = letter <= ' ' || (letter >= 0xFE00 && letter <= 0xFE0F);
        if (!is_unseen && !TTF_GlyphIsProvided32(font, letter)) {
            return refuse(reason, "the font %s has no '%.*s'; install or name one that has",
                          TTF_FontFaceFamilyName(font), (int)(text - start), start);
        }
    }
    return true;
}

static bool set_in_font(const char *name, SourceRequest request, const char *text, Bitmap *bitmap,
                        Reason *reason) {
    FontFile file;
    bool ok = font_find(name, request.named_in, text, &file, reason);
    recorded_reads_note_input(request.reads, file.path);
    TTF_Init();
    TTF_Font *font = ok ? TTF_OpenFontIndex(file.path, TRIAL_POINTS, file.index) : NULL;
    ok = ok && (font || refuse(reason, "%s is not a font that can be read", file.path));
    ok = ok && (!text[0] || draw_letters(font, text, bitmap, reason)) &&
         check_letters(font, text, reason);
    TTF_CloseFont(font);
    TTF_Quit();
    free(file.path);
    return ok;
}

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    const ParamValue *values = request.values;
    char *text = lines_arrange(values[ROW_TEXT].text, values[ROW_WRAP].part[0] != 0, &image->lines);
    bool ok = set_in_font(values[ROW_FONT].text, request, text, &image->bitmap, reason);
    if (!ok) {
        free(image->bitmap.pixels);
        image->bitmap = (Bitmap){0};
        set_in_font(DEFAULT_FONT, request, text, &image->bitmap, &(Reason){0});
    }
    free(text);
    return ok;
}

static const ImageSource SOURCE = {.load = load};

static void step(Node *node) {
    image_quad_step(node->state, node);
}

static float height_of(const Node *node, float aspect, int lines) {
    float most = node_number(node, "room") * image_quad_fitted_height(node, aspect, false);
    return fminf(node_number(node, "size") / 100 * (float)lines, most);
}

static void draw(const Node *node, const NodeFrame *frame) {
    image_quad_draw(node->state, node, (QuadPlacement){.height_of = height_of}, frame->output);
}

const NodeClass TEXT_NODE = {
    .spec = {"text", NODE_GENERATOR, "Words, which can be changed live",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(IMAGE_QUAD_PROGRAM)),
    .state_size = sizeof(ImageQuad),
    .source = &SOURCE,
    .step = step,
    .draw = draw,
};
