#include "stage/stage_file.h"

#include <string.h>

#include "document/change.h"
#include "document/expect.h"
#include "scene/knobs_draft.h"
#include "scene/knobs_file.h"
#include "stage/patch_file.h"

static void read_canvas(Stage *stage, const Item *item, Problems *problems) {
    char text[PARAM_TEXT_SIZE];
    if (item && item_to_value_text(item, text, problems) &&
        !text_to_size(text, MOST_CANVAS_SIDE, &stage->width, &stage->height)) {
        problems_add(problems, item->position,
                     "canvas needs a size such as 3840x1080, within the limit of %d a side",
                     MOST_CANVAS_SIDE);
    }
}

// It is part of an address, and the test card must have its letters.
static void read_name(const Item *entry, char name[STAGE_NAME_SIZE], Problems *problems) {
    static const char LETTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    if (!text_put(name, STAGE_NAME_SIZE, "%s", entry->key) || !name[0] ||
        name[strspn(name, LETTERS)]) {
        problems_add(problems, entry->key_position,
                     "the name '%s' may have only a to z, digits, _ and -, and at most %d of them",
                     entry->key, STAGE_NAME_SIZE - 1);
    }
}

// Problems inside an entry begin with its name, as all entries have the same keys.
static void report(const Item *entry, const Item *item, const Reason *reason, Problems *problems) {
    problems_add(problems, item ? item->position : entry->key_position, "%s: %s", entry->key,
                 reason->text);
}

// Lists become the text that an address takes: rows of points, or points, or numbers.
static void flatten(const Item *item, const char *const *separators, TextBuilder *text) {
    text_append(text, "%s", item->kind == ITEM_MAP ? "{}" : item->text);
    for (int i = 0; item->kind == ITEM_LIST && i < item->count; i++) {
        text_append(text, "%s", i > 0 ? separators[0] : "");
        flatten(&item->children[i], separators + (separators[1] != NULL), text);
    }
}

static void read_points(Knobs *knobs, int row, const Item *map, Problems *problems) {
    static const char *const SEPARATORS[] = {"; ", ", ", " ", NULL};
    const Item *item = item_get(map, OUTPUT_PARAMS.rows[row].name);
    if (!item) {
        return;
    }
    TextBuilder text = {0};
    flatten(item, SEPARATORS + (row == OUTPUT_POLYGON), &text);
    ParamValue value = {.text = text.chars};
    Reason reason;
    if (output_check(knobs, row, &value, &reason) &&
        (text.length < PARAM_TEXT_SIZE || refuse(&reason, "has too many digits"))) {
        knobs_load(knobs, row, &value);
    } else {
        report(item, item, &reason, problems);
    }
    free(text.chars);
}

// `own_key` may be NULL.
static void read_rows(Knobs *knobs, const Item *map, const char *own_key, Problems *problems) {
    knobs_read(knobs, map, (const char *[]){"mesh", "polygon", own_key, NULL}, problems);
    read_points(knobs, OUTPUT_MESH, map, problems);
    read_points(knobs, OUTPUT_POLYGON, map, problems);
}

// So that one corner, or two opposite ones, can place a rectangle.
static void line_up_corners(Knobs *knobs, const Item *map) {
    for (int corner = 0; corner < 4; corner++) {
        int row = OUTPUT_FIRST_CORNER + corner;
        ParamValue value = knobs->knob[row].base;
        for (int axis = 0; axis < 2 && !item_get(map, OUTPUT_PARAMS.rows[row].name); axis++) {
            int neighbour = OUTPUT_FIRST_CORNER + (axis == 0 ? 3 - corner : corner ^ 1);
            if (item_get(map, OUTPUT_PARAMS.rows[neighbour].name)) {
                value.part[axis] = knobs->knob[neighbour].base.part[axis];
            }
        }
        knobs_load(knobs, row, &value);
    }
}

static void read_output(Output *output, const Item *entry, Problems *problems) {
    read_name(entry, output->name, problems);
    if (!expect_map(entry, problems)) {
        return;
    }
    const Item *display = item_get(entry, "display");
    if (display && expect_text(display, problems)) {
        text_put(output->display, sizeof output->display, "%s", display->text);
    }
    read_rows(&output->knobs, entry, "display", problems);
    Reason reason;
    if (!output_check(&output->knobs, ANY_ROW, NULL, &reason)) {
        line_up_corners(&output->knobs, entry);
    }
    if (!output_check(&output->knobs, ANY_ROW, NULL, &reason)) {
        report(entry, NULL, &reason, problems);
    }
}

// The first output has what `projector` says, unless it says otherwise.
static void read_outputs(Stage *stage, const Item *root, Problems *problems) {
    const Item *projector = item_get(root, "projector");
    const Item *outputs = item_get(root, "outputs");
    Knobs *first = &stage->outputs[0].knobs;
    Reason reason;
    if (projector && expect_map(projector, problems)) {
        read_rows(first, projector, NULL, problems);
        if (!(outputs && outputs->count > 0) && !output_check(first, ANY_ROW, NULL, &reason)) {
            problems_add(problems, projector->key_position, "%s", reason.text);
        }
    }
    if (!outputs || !expect_map(outputs, problems) ||
        !expect_at_most(outputs, MOST_OUTPUTS, "outputs", problems)) {
        return;
    }
    for (int i = 0; i < outputs->count; i++) {
        if (i > 0) {
            knobs_init(&stage->outputs[stage->output_count++].knobs, OUTPUT_PARAMS);
        }
        read_output(&stage->outputs[i], &outputs->children[i], problems);
        if (knobs_base(&stage->outputs[i].knobs, OUTPUT_TEST_CARD) != 0) {
            knobs_load(first, OUTPUT_TEST_CARD, &(ParamValue){.part = {1}});
        }
    }
}

static bool read_pixels(Fixture *fixture, const Item *item, Reason *reason) {
    if (item && !text_to_int(item->text, 1, MOST_FIXTURE_PIXELS, &fixture->columns) &&
        !text_to_size(item->text, MOST_FIXTURE_PIXELS, &fixture->columns, &fixture->rows)) {
        return refuse(reason, "pixels needs a number from 1 to %d, or a grid's size such as 16x8",
                      MOST_FIXTURE_PIXELS);
    }
    return true;
}

// By the key that places it, or else by its pixels.
static bool choose_shape(Fixture *fixture, const Item *entry, Reason *reason) {
    bool is_single = fixture_pixel_count(fixture) == 1;
    fixture->shape = fixture->rows > 1 ? FIXTURE_GRID : is_single ? FIXTURE_POINT : FIXTURE_LINE;
    int given = 0;
    for (int shape = 0; shape < FIXTURE_SHAPE_COUNT; shape++) {
        if (item_get(entry, FIXTURE_PARAMS.rows[shape].name)) {
            fixture->shape = (FixtureShape)shape;
            given++;
        }
    }
    if (given > 1) {
        return refuse(reason, "choose one of line, region and point");
    }
    if (fixture->shape == FIXTURE_POINT && !is_single) {
        return refuse(reason, "a point is one pixel; give a line or a region for more");
    }
    return region_check(region_of(fixture->knobs.knob[FIXTURE_GRID].base.part), reason);
}

static void read_fixture(Stage *stage, const Item *entry, Problems *problems) {
    Fixture *fixture = &stage->fixtures[stage->fixture_count];
    *fixture = (Fixture){.columns = 1, .rows = 1, .first_pixel = stage_pixel_count(stage)};
    stage->fixture_count++;
    knobs_init(&fixture->knobs, FIXTURE_PARAMS);
    read_name(entry, fixture->name, problems);
    if (!expect_map(entry, problems)) {
        return;
    }
    knobs_read(&fixture->knobs, entry, (const char *[]){"pixels", PATCH_KEYS, NULL}, problems);
    const Item *pixels = item_get(entry, "pixels");
    Reason reason;
    if (!read_pixels(fixture, pixels, &reason)) {
        report(entry, pixels, &reason, problems);
    } else if (fixture_pixel_count(fixture) > MOST_FIXTURE_PIXELS - fixture->first_pixel) {
        refuse(&reason, "its pixels are over the limit of %d for all lights", MOST_FIXTURE_PIXELS);
        report(entry, pixels, &reason, problems);
        fixture->columns = fixture->rows = 0;
    } else if (!choose_shape(fixture, entry, &reason)) {
        report(entry, NULL, &reason, problems);
    } else {
        patch_read(stage->fixtures, stage->fixture_count - 1, entry, problems);
    }
}

void stage_read(Stage *stage, const Item *root, Problems *problems) {
    read_canvas(stage, item_get(root, "canvas"), problems);
    read_outputs(stage, root, problems);
    const Item *lights = item_get(root, "lights");
    if (lights && expect_map(lights, problems) &&
        expect_at_most(lights, MOST_FIXTURES, "lights", problems)) {
        for (int i = 0; i < lights->count; i++) {
            read_fixture(stage, &lights->children[i], problems);
        }
    }
}

// A corner that was only lined up would not be, once another has moved. So all four are written.
static void unsave_corners(Knobs *knobs) {
    bool has_moved = false;
    for (int row = OUTPUT_FIRST_CORNER; row < OUTPUT_FLIP; row++) {
        has_moved |= knob_is_changed(&knobs->knob[row]);
    }
    for (int row = OUTPUT_FIRST_CORNER; has_moved && row < OUTPUT_FLIP; row++) {
        knobs->knob[row].saved.part[0] = -1;
    }
}

void stage_write_changes(Stage *stage, Item *root) {
    for (Output *output = stage->outputs; output < stage->outputs + stage->output_count; output++) {
        if (output->name[0]) {
            unsave_corners(&output->knobs);
            knobs_write_venue(item_at(root, "outputs"), output->name, &output->knobs);
        } else {
            knobs_write_venue(root, "projector", &output->knobs);
        }
    }
    for (int i = 0; i < stage->fixture_count; i++) {
        Fixture *fixture = &stage->fixtures[i];
        knobs_write_venue(item_at(root, "lights"), fixture->name, &fixture->knobs);
    }
}
