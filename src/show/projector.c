#include "show/projector.h"

#include "param/value_text.h"

enum { FLIPS_X = 1, FLIPS_Y = 2 };
static const ParamChoice FLIPS[] = {
    {.name = "none"}, {.name = "horizontal"}, {.name = "vertical"}, {.name = "both"}, {0}};

static const Param ROWS[] = {
    {"test_card", PARAM_BOOL, "off", .help = "Show a grid and steps of grey in place of the decks"},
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
    {"reset", PARAM_TRIGGER, .flags = PARAM_OF_VENUE,
     .help = "The whole display, with nothing adjusted"},
};
_Static_assert(ARRAY_LENGTH(ROWS) == PROJECTOR_RESET + 1, "the rows are those of the enum");

static const float SQUARE[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const float LEAST_TURN = 1e-3f;

static const float *corner_at(const Knobs *projector, int corner) {
    return projector->knob[PROJECTOR_FIRST_CORNER + corner].base.part;
}

bool projector_is_adjusted(const Knobs *projector) {
    bool is_any = knobs_base(projector, PROJECTOR_TEST_CARD) != 0;
    for (int i = 0; i < 4; i++) {
        is_any |= corner_at(projector, i)[0] != SQUARE[i][0] ||
                  corner_at(projector, i)[1] != SQUARE[i][1];
    }
    for (int row = PROJECTOR_FLIP; row < PROJECTOR_RESET; row++) {
        is_any |= knobs_base(projector, row) != (row == PROJECTOR_GAMMA ? 1.0f : 0.0f);
    }
    return is_any;
}

static void reset(const Target *target) {
    for (int row = PROJECTOR_FIRST_CORNER; row < PROJECTOR_RESET; row++) {
        ParamValue initial = param_default(&ROWS[row]);
        knobs_set(target->ref.knobs, row, &initial);
    }
}

// Twice the area of the triangle; above 0 if it runs anticlockwise.
static float turn(const float *from, const float *via, const float *to) {
    return (via[0] - from[0]) * (to[1] - via[1]) - (via[1] - from[1]) * (to[0] - via[0]);
}

bool projector_check(const Knobs *projector, int index, const ParamValue *value, Reason *reason) {
    float corners[4][2];
    for (int i = 0; i < 4; i++) {
        int row = PROJECTOR_FIRST_CORNER + i;
        const float *corner = row == index ? value->part : corner_at(projector, i);
        corners[i][0] = param_limit(&ROWS[row], corner[0]);
        corners[i][1] = param_limit(&ROWS[row], corner[1]);
    }
    for (int i = 0; i < 4; i++) {
        if (turn(corners[(i + 3) % 4], corners[i], corners[(i + 1) % 4]) < LEAST_TURN) {
            return refuse(reason, "the picture would fold over at %s; x runs right and y up",
                          ROWS[PROJECTOR_FIRST_CORNER + i].name);
        }
    }
    return true;
}

static bool check(const Target *target, const ParamValue *value, Reason *reason) {
    return projector_check(target->ref.knobs, target->ref.index, value, reason);
}

void projector_init(Knobs *projector, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY, check, .fire = reset};
    addresses_add(addresses, (Group){"projector", projector, .behaviour = &BEHAVIOUR},
                  (ParamTable)PARAM_TABLE(ROWS));
}

// A square's corners, each weighted by the triangle of the other three, land on those of any
// convex shape.
void projector_homography(const Knobs *projector, float matrix[3][3]) {
    int flip = (int)knobs_base(projector, PROJECTOR_FLIP);
    float weighted[4][3];
    for (int i = 0; i < 4; i++) {
        const float *corner = corner_at(projector, i);
        float weight = turn(corner_at(projector, (i + 1) % 4), corner_at(projector, (i + 2) % 4),
                            corner_at(projector, (i + 3) % 4));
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
