// FreeType reads a COLR table's tree of paints, and leaves the painting to us.
#include "nodes/text/color_glyph.h"
#include "nodes/text/gradient.h"

// A tree may loop, or name one branch many times. Effort is counted in coats over the whole glyph.
enum { DEEPEST_PAINT = 32, MOST_GROUPS = 4, MOST_COATS = 500, PAINTS_IN_A_COAT = 100 };
static const float SMALLEST_COAT = 256 * 256; // in pixels; in a tiny glyph each layer fills it
// How far a glyph that states no bounds may reach beyond its line and its advance, in ems.
static const float OVERHANG = 0.3f;

typedef struct {
    Font *font;
    float coats;
} Painter;

// What a paint inherits from those above it.
typedef struct {
    Sprite target;
    Mask clip; // with no coverage, its whole box
    mat3 transform;
    int depth;
    int groups;
} Brush;

static void paint_tree(Painter *painter, FT_OpaquePaint node, Brush brush);

static void count_coat(Painter *painter, const Brush *brush, PixelBox box) {
    painter->coats +=
        (float)pixel_box_area(box) / fmaxf((float)pixel_box_area(brush->target.box), SMALLEST_COAT);
}

// `color` is changed.
static void lay_on(const Brush *brush, int x, int y, vec4 color) {
    const Mask *clip = &brush->clip;
    float *pixel = brush->target.pixels[pixel_box_index(brush->target.box, x, y)];
    if (clip->coverage) {
        glm_vec4_scale(color, (float)clip->coverage[pixel_box_index(clip->box, x, y)] / 255, color);
    }
    glm_vec4_muladds(pixel, 1 - color[3], color);
    glm_vec4_copy(color, pixel);
}

static void fill(Painter *painter, const FT_COLR_Paint *paint, Brush brush) {
    Gradient gradient;
    mat3 to_font;
    PixelBox box = brush.clip.box;
    if (!gradient_read(painter->font->face, paint, &gradient)) {
        painter->font->is_damaged = true;
        return;
    }
    glm_mat3_inv(brush.transform, to_font);
    count_coat(painter, &brush, box);
    for (int y = box.bottom; y < box.top; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (!brush.clip.coverage || brush.clip.coverage[pixel_box_index(box, x, y)]) {
                vec3 point = {(float)x + 0.5f, (float)y + 0.5f, 1};
                vec4 color;
                glm_mat3_mulv(to_font, point, point);
                gradient_color_at(&gradient, point, color);
                lay_on(&brush, x, y, color);
            }
        }
    }
}

// The caller frees the coverage.
static Mask clip_to_glyph(Painter *painter, unsigned glyph, Brush *brush) {
    Mask mask = font_glyph_mask(painter->font, glyph, brush->transform, brush->clip.box);
    for (int y = mask.box.bottom; brush->clip.coverage && y < mask.box.top; y++) {
        for (int x = mask.box.left; x < mask.box.right; x++) {
            uint8_t *own = &mask.coverage[pixel_box_index(mask.box, x, y)];
            *own = (uint8_t)(*own * brush->clip.coverage[pixel_box_index(brush->clip.box, x, y)] /
                             255);
        }
    }
    count_coat(painter, brush, mask.box);
    return mask;
}

// The W3C's blend modes that emoji fonts shade with. Any other is taken for a plain coat.
static float blend(FT_Composite_Mode mode, float over, float under) {
    float lifted = under <= 0.25f ? ((16 * under - 12) * under + 4) * under : sqrtf(under);
    switch (mode) {
    case FT_COLR_COMPOSITE_MULTIPLY:
        return over * under;
    case FT_COLR_COMPOSITE_SCREEN:
        return over + under - over * under;
    case FT_COLR_COMPOSITE_SOFT_LIGHT:
        return under + (2 * over - 1) * (over <= 0.5f ? under * (1 - under) : lifted - under);
    default:
        return over;
    }
}

// Leaves the result in `over`.
static void composite(FT_Composite_Mode mode, vec4 over, vec4 under) {
    float top = over[3];
    float base = under[3];
    // Porter and Duff's shares of each, in the order of FT_Composite_Mode.
    const float shares[][2] = {{0, 0},        {1, 0},          {0, 1},          {1, 1 - top},
                               {1 - base, 1}, {base, 0},       {0, top},        {1 - base, 0},
                               {0, 1 - top},  {base, 1 - top}, {1 - base, top}, {1 - base, 1 - top},
                               {1, 1}};
    bool is_blend = (int)mode >= ARRAY_LENGTH(shares);
    const float *share = shares[is_blend ? FT_COLR_COMPOSITE_SRC_OVER : mode];
    for (int i = 0; i < 4; i++) {
        if (is_blend && i < 3 && top > 0 && base > 0) {
            over[i] = mix(over[i], top * blend(mode, over[i] / top, under[i] / base), base);
        }
        over[i] = clamp(over[i] * share[0] + under[i] * share[1], 0, 1);
    }
}

static Sprite paint_group(Painter *painter, FT_OpaquePaint node, Brush brush) {
    PixelBox box = brush.target.box;
    brush.target.pixels = memory_zeroed(pixel_box_area(box), sizeof(vec4));
    brush.clip.coverage = NULL;
    brush.groups++;
    count_coat(painter, &brush, box);
    paint_tree(painter, node, brush);
    return brush.target;
}

static void paint_composite(Painter *painter, const FT_PaintComposite *pair, Brush brush) {
    Sprite under = paint_group(painter, pair->backdrop_paint, brush);
    Sprite over = paint_group(painter, pair->source_paint, brush);
    for (int y = brush.clip.box.bottom; y < brush.clip.box.top; y++) {
        for (int x = brush.clip.box.left; x < brush.clip.box.right; x++) {
            size_t i = pixel_box_index(over.box, x, y);
            composite(pair->composite_mode, over.pixels[i], under.pixels[i]);
            lay_on(&brush, x, y, over.pixels[i]);
        }
    }
    free(under.pixels);
    free(over.pixels);
}

static void transform_about(mat3 transform, FT_Fixed x, FT_Fixed y, mat3 change) {
    glm_translate2d(transform, (vec2){from_fixed(x), from_fixed(y)});
    glm_mat3_mul(transform, change, transform);
    glm_translate2d(transform, (vec2){-from_fixed(x), -from_fixed(y)});
}

// Gives the paint that it moves, or NULL if it is no transform. Angles are in half turns.
static const FT_OpaquePaint *apply_transform(const FT_COLR_Paint *paint, mat3 transform) {
    mat3 change = GLM_MAT3_IDENTITY_INIT;
    switch (paint->format) {
    case FT_COLR_PAINTFORMAT_TRANSFORM: {
        FT_Affine23 affine = paint->u.transform.affine;
        transform_about(transform, 0, 0,
                        (mat3){{from_fixed(affine.xx), from_fixed(affine.yx), 0},
                               {from_fixed(affine.xy), from_fixed(affine.yy), 0},
                               {from_fixed(affine.dx), from_fixed(affine.dy), 1}});
        return &paint->u.transform.paint;
    }
    case FT_COLR_PAINTFORMAT_TRANSLATE:
        glm_translate2d(transform, (vec2){from_fixed(paint->u.translate.dx),
                                          from_fixed(paint->u.translate.dy)});
        return &paint->u.translate.paint;
    case FT_COLR_PAINTFORMAT_SCALE:
        change[0][0] = from_fixed(paint->u.scale.scale_x);
        change[1][1] = from_fixed(paint->u.scale.scale_y);
        transform_about(transform, paint->u.scale.center_x, paint->u.scale.center_y, change);
        return &paint->u.scale.paint;
    case FT_COLR_PAINTFORMAT_ROTATE:
        glm_rotate2d(change, GLM_PIf * from_fixed(paint->u.rotate.angle));
        transform_about(transform, paint->u.rotate.center_x, paint->u.rotate.center_y, change);
        return &paint->u.rotate.paint;
    case FT_COLR_PAINTFORMAT_SKEW:
        change[1][0] = -tanf(GLM_PIf * from_fixed(paint->u.skew.x_skew_angle));
        change[0][1] = tanf(GLM_PIf * from_fixed(paint->u.skew.y_skew_angle));
        transform_about(transform, paint->u.skew.center_x, paint->u.skew.center_y, change);
        return &paint->u.skew.paint;
    default:
        return NULL;
    }
}

static void paint_tree(Painter *painter, FT_OpaquePaint node, Brush brush) {
    Font *font = painter->font;
    FT_COLR_Paint paint;
    painter->coats += 1.0f / PAINTS_IN_A_COAT;
    if (++brush.depth > DEEPEST_PAINT || brush.groups > MOST_GROUPS ||
        painter->coats > MOST_COATS || !FT_Get_Paint(font->face, node, &paint)) {
        font->is_damaged = true;
        return;
    }
    const FT_OpaquePaint *moved = apply_transform(&paint, brush.transform);
    FT_OpaquePaint child = {0};
    if (moved) {
        paint_tree(painter, *moved, brush);
    } else if (paint.format == FT_COLR_PAINTFORMAT_COLR_LAYERS) {
        while (FT_Get_Paint_Layers(font->face, &paint.u.colr_layers.layer_iterator, &child)) {
            paint_tree(painter, child, brush);
        }
    } else if (paint.format == FT_COLR_PAINTFORMAT_GLYPH) {
        Mask shape = clip_to_glyph(painter, paint.u.glyph.glyphID, &brush);
        brush.clip = shape;
        paint_tree(painter, paint.u.glyph.paint, brush);
        free(shape.coverage);
    } else if (paint.format == FT_COLR_PAINTFORMAT_COLR_GLYPH) {
        font_glyph_paint_tree(font, paint.u.colr_glyph.glyphID, &child);
        paint_tree(painter, child, brush);
    } else if (paint.format == FT_COLR_PAINTFORMAT_COMPOSITE) {
        paint_composite(painter, &paint.u.composite, brush);
    } else {
        fill(painter, &paint, brush);
    }
}

// The table's first version has only shapes of one colour each.
static void paint_plain_layers(Painter *painter, unsigned glyph, Brush brush) {
    FT_LayerIterator layers = {0};
    FT_UInt shape = 0;
    FT_UInt color = 0;
    while (painter->coats <= MOST_COATS &&
           FT_Get_Color_Glyph_Layer(painter->font->face, glyph, &shape, &color, &layers)) {
        FT_COLR_Paint solid = {FT_COLR_PAINTFORMAT_SOLID,
                               .u.solid.color = {(FT_UInt16)color, OPAQUE_PAINT}};
        Mask mask = clip_to_glyph(painter, shape, &brush);
        Brush clipped = brush;
        clipped.clip = mask;
        fill(painter, &solid, clipped);
        free(mask.coverage);
    }
}

static Sprite sprite_for(const Font *font, unsigned glyph, float em) {
    const FT_Size_Metrics *metrics = &font->face->size->metrics;
    float unit = font->unit;
    FT_ClipBox clip;
    if (READS_PAINT_TREES && FT_Get_Color_Glyph_ClipBox(font->face, glyph, &clip)) {
        return sprite_around(em, (float)clip.bottom_left.x * unit, (float)clip.bottom_left.y * unit,
                             (float)clip.top_right.x * unit, (float)clip.top_right.y * unit);
    }
    float advance = (float)hb_font_get_glyph_h_advance(font->shaper, glyph) * unit;
    return sprite_around(em, -OVERHANG, (float)metrics->descender * unit - OVERHANG,
                         advance + OVERHANG, (float)metrics->ascender * unit + OVERHANG);
}

Sprite layered_glyph_draw(Font *font, unsigned glyph, float em) {
    Sprite sprite = font->is_damaged ? (Sprite){0} : sprite_for(font, glyph, em);
    Painter painter = {.font = font};
    Brush brush = {sprite, .clip.box = sprite.box};
    FT_OpaquePaint root;
    font_transform(font, em, brush.transform);
    if (sprite.pixels && font_glyph_paint_tree(font, glyph, &root)) {
        paint_tree(&painter, root, brush);
    } else if (sprite.pixels) {
        paint_plain_layers(&painter, glyph, brush);
    }
    return sprite;
}
