#include "stage/output.h"

#include "base/maths.h"
#include "param/value_text.h"

enum { FLIPS_X = 1, FLIPS_Y = 2 };
static const ParamChoice FLIPS[] = {
    {.name = "none"}, {.name = "horizontal"}, {.name = "vertical"}, {.name = "both"}, {0}};
// In quarter turns clockwise.
static const ParamChoice TURNS[] = {
    {.name = "none"}, {.name = "clockwise"}, {.name = "half"}, {.name = "anticlockwise"}, {0}};
enum { HIDES_OUTSIDE };
static const ParamChoice HIDDEN[] = {{.name = "outside"}, {.name = "inside"}, {0}};
// Such a text may be set to nothing, which clears it.
enum { POINTS = PARAM_OF_VENUE | PARAM_VERBATIM };

static const Param ROWS[] = {
    {"test_card", PARAM_BOOL, "off",
     .help = "Show a grid and steps of grey in place of the decks, on every output"},
    {"bottom_left", PARAM_VEC2, "0 0", .flags = PARAM_OF_VENUE,
     .help = "Where this corner lands on the display; y is up"},
    {"bottom_right", PARAM_VEC2, "1 0", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"top_right", PARAM_VEC2, "1 1", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"top_left", PARAM_VEC2, "0 1", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"flip", PARAM_CHOICE, "none", .choices = FLIPS, .flags = PARAM_OF_VENUE,
     .help = "Horizontal from behind a screen; both for a projector that hangs upside down"},
    {"mask_left", PARAM_FLOAT, "0", 0, 0.5f, .flags = PARAM_OF_VENUE,
     .help = "Blacks out this share of the picture"},
    {"mask_bottom", PARAM_FLOAT, "0", 0, 0.5f, .flags = PARAM_OF_VENUE, .help = "The same"},
    {"mask_right", PARAM_FLOAT, "0", 0, 0.5f, .flags = PARAM_OF_VENUE, .help = "The same"},
    {"mask_top", PARAM_FLOAT, "0", 0, 0.5f, .flags = PARAM_OF_VENUE, .help = "The same"},
    {"softness", PARAM_FLOAT, "0", 0, 0.5f, CURVE_SQUARE, .flags = PARAM_OF_VENUE,
     .help = "The edges fade over this share of the picture's height"},
    {"gamma", PARAM_FLOAT, "1", 0.5f, 2, CURVE_LOG, .flags = PARAM_OF_VENUE,
     .help = "Above 1, dark tones are lifted"},
    {"black_level", PARAM_FLOAT, "0", -0.2f, 0.2f, .flags = PARAM_OF_VENUE,
     .help = "Raises black to this grey; below 0, that grey becomes black"},
    {"turn", PARAM_CHOICE, "none", .choices = TURNS, .flags = PARAM_OF_VENUE,
     .help = "Turns the picture between its corners, as for a screen that stands on its side"},
    {"mesh", PARAM_TEXT, .flags = POINTS,
     .help = "Bends the picture through rows of points, for a curved wall"},
    {"polygon", PARAM_TEXT, .flags = POINTS, .help = "The points of a mask on the picture"},
    {"polygon_hides", PARAM_CHOICE, "outside", .choices = HIDDEN, .flags = PARAM_OF_VENUE,
     .help = "Which side of the polygon is black"},
    {"reset", PARAM_TRIGGER, .flags = PARAM_OF_VENUE,
     .help = "The whole display, with nothing adjusted; the region and its blending stay"},
    {"region", PARAM_VEC4, "0 0 1 1", .flags = PARAM_OF_VENUE,
     .help = "The part of the canvas that it shows: left, bottom, right and top"},
    {"overlap_left", PARAM_FLOAT, "0", .flags = PARAM_OF_VENUE,
     .help = "This share of the picture is another projector's too, and fades into it"},
    {"overlap_bottom", PARAM_FLOAT, "0", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"overlap_right", PARAM_FLOAT, "0", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"overlap_top", PARAM_FLOAT, "0", .flags = PARAM_OF_VENUE, .help = "The same"},
    {"blend_gamma", PARAM_FLOAT, "2.2", 1, 3, .flags = PARAM_OF_VENUE,
     .help = "The projector's own gamma; raise it if the overlap is dark"},
    {"black_match", PARAM_FLOAT, "0", 0, 0.2f, .flags = PARAM_OF_VENUE,
     .help = "Raises black outside the overlaps to this grey, to match two projectors' black"},
};
_Static_assert(ARRAY_LENGTH(ROWS) == OUTPUT_BLACK_MATCH + 1, "the rows are those of the enum");

const ParamTable OUTPUT_PARAMS = PARAM_TABLE(ROWS);

// One output may be a sliver of its display, as a slice of an LED wall is.
static const float LEAST_TURN = 1e-5f;

// As the row will be, if it is the one that is changing.
static ParamValue value_after(const Knobs *knobs, int row, int changing, const ParamValue *value) {
    ParamValue after = row == changing ? *value : knobs->knob[row].base;
    for (int part = 0; part < PARAM_MOST_PARTS; part++) {
        after.part[part] = param_limit(&ROWS[row], after.part[part]);
    }
    return after;
}

static bool check_corners(const Knobs *knobs, int row, const ParamValue *value, Reason *reason) {
    ParamValue after[4];
    for (int i = 0; i < 4; i++) {
        after[i] = value_after(knobs, OUTPUT_FIRST_CORNER + i, row, value);
    }
    int fold = quad_find_fold(
        (const float *const[]){after[0].part, after[1].part, after[2].part, after[3].part},
        LEAST_TURN);
    return fold < 0 || refuse(reason, "the picture would fold over at %s; x runs right and y up",
                              ROWS[OUTPUT_FIRST_CORNER + fold].name);
}

bool output_check(const Knobs *knobs, int row, const ParamValue *value, Reason *reason) {
    bool is_any = row == ANY_ROW;
    bool is_corner = row >= OUTPUT_FIRST_CORNER && row < OUTPUT_FLIP;
    return (!(is_any || is_corner) || check_corners(knobs, row, value, reason)) &&
           (!(is_any || row == OUTPUT_REGION) ||
            region_check(region_of(value_after(knobs, OUTPUT_REGION, row, value).part), reason)) &&
           (row != OUTPUT_MESH || mesh_parse(value->text, &(WarpMesh){0}, reason)) &&
           (row != OUTPUT_POLYGON || polygon_parse(value->text, &(MaskPolygon){0}, reason));
}

void output_reset(Knobs *knobs) {
    for (int row = OUTPUT_FIRST_CORNER; row < OUTPUT_RESET; row++) {
        ParamValue initial = param_default(&ROWS[row]);
        knobs_set(knobs, row, &initial);
    }
}

bool output_is_plain(const Output *output) {
    static const float PLAIN[ARRAY_LENGTH(ROWS)][PARAM_MOST_PARTS] = {
        [OUTPUT_FIRST_CORNER + 1] = {1, 0},
        {1, 1},
        {0, 1},
        [OUTPUT_GAMMA] = {1},
        [OUTPUT_REGION] = {0, 0, 1, 1}};
    bool is_plain = true;
    for (int row = 0; row < OUTPUT_BLEND_GAMMA; row++) {
        const float *part = PLAIN[row];
        is_plain &= param_values_equal(&output->knobs.knob[row].base,
                                       &(ParamValue){.part = {part[0], part[1], part[2], part[3]}});
    }
    return is_plain;
}

Region output_region(const Output *output) {
    return region_of(output->knobs.knob[OUTPUT_REGION].base.part);
}

// Both texts were checked when they were set.
WarpMesh output_mesh(const Output *output) {
    WarpMesh mesh;
    mesh_parse(output->knobs.knob[OUTPUT_MESH].base.text, &mesh, &(Reason){0});
    return mesh;
}

MaskPolygon output_polygon(const Output *output) {
    MaskPolygon polygon;
    polygon_parse(output->knobs.knob[OUTPUT_POLYGON].base.text, &polygon, &(Reason){0});
    return polygon;
}

static float share_on_side(const MaskPolygon *polygon, Region region, bool is_inside) {
    enum { STEPS = 12 };
    int count = 0;
    for (int row = 0; row < STEPS; row++) {
        for (int column = 0; column < STEPS; column++) {
            Region cell = region_within(
                region, (Region){{((float)column + 0.5f) / STEPS, ((float)row + 0.5f) / STEPS}});
            count += polygon_holds(polygon, cell.side) == is_inside;
        }
    }
    return (float)count / (STEPS * STEPS);
}

Region output_lit_region(const Output *output, float *share) {
    const Knobs *knobs = &output->knobs;
    MaskPolygon polygon = output_polygon(output);
    bool is_cut_out = polygon.count > 0 && knobs_base(knobs, OUTPUT_POLYGON_HIDES) == HIDES_OUTSIDE;
    Region lit = is_cut_out ? (Region){{1, 1, 0, 0}} : WHOLE_REGION;
    for (int axis = 0; axis < 2; axis++) {
        float *low = &lit.side[axis];
        float *high = &lit.side[SIDE_RIGHT + axis];
        for (int i = 0; is_cut_out && i < polygon.count; i++) {
            *low = fminf(*low, polygon.points[i][axis]);
            *high = fmaxf(*high, polygon.points[i][axis]);
        }
        *low = fmaxf(*low, knobs_base(knobs, OUTPUT_FIRST_MASK + axis));
        *high = clamp(1 - knobs_base(knobs, OUTPUT_FIRST_MASK + SIDE_RIGHT + axis), *low, *high);
    }
    *share = polygon.count > 0 ? share_on_side(&polygon, lit, is_cut_out) : 1;
    return region_within(output_region(output), lit);
}

float output_aspect(const Output *output, float canvas_aspect) {
    Region region = output_region(output);
    float aspect = canvas_aspect * region_extent(region, 0) / region_extent(region, 1);
    return (int)knobs_base(&output->knobs, OUTPUT_TURN) % 2 ? 1 / aspect : aspect;
}

static const float *corner_at(const Output *output, int corner) {
    return output->knobs.knob[OUTPUT_FIRST_CORNER + corner % 4].base.part;
}

// A square's corners, each weighted by the triangle of the other three, land on those of any
// convex shape.
void output_homography(const Output *output, float matrix[3][3]) {
    int flip = (int)knobs_base(&output->knobs, OUTPUT_FLIP);
    float weighted[4][3];
    for (int i = 0; i < 4; i++) {
        const float *corner = corner_at(output, i);
        float weight = triangle_turn(corner_at(output, i + 1), corner_at(output, i + 2),
                                     corner_at(output, i + 3));
        weighted[i][0] = weight * (flip & FLIPS_X ? 1 - corner[0] : corner[0]);
        weighted[i][1] = weight * (flip & FLIPS_Y ? 1 - corner[1] : corner[1]);
        weighted[i][2] = weight;
    }
    for (int axis = 0; axis < 3; axis++) {
        matrix[0][axis] = (weighted[1][axis] - weighted[0][axis]) / weighted[0][2];
        matrix[1][axis] = (weighted[3][axis] - weighted[0][axis]) / weighted[0][2];
        matrix[2][axis] = weighted[0][axis] / weighted[0][2];
    }
}

void output_to_canvas(const Output *output, float place[2]) {
    for (int turns = (int)knobs_base(&output->knobs, OUTPUT_TURN); turns > 0; turns--) {
        float x = place[0];
        place[0] = 1 - place[1];
        place[1] = x;
    }
    Region region = output_region(output);
    for (int axis = 0; axis < 2; axis++) {
        place[axis] = mix(region.side[axis], region.side[SIDE_RIGHT + axis], place[axis]);
    }
}
