// At full amount each generator has the brand's hues, at its own lightness.
#include "param/value_text.h"
#include "support/paced.h"
#include "support/run.h"

static const Size FRAME = {64, 36};
// Neither black nor white, and the lighter first. They have no green, unless they pale.
static const char PURPLES[] = "#ff00ff #6000ff";

typedef struct {
    const char *node;
    const char *settings;
} Subject;

static const Subject GENERATORS[] = {
    {"physarum", "palette=acid;hue=30"},
    {"physarum", "growth=1;growth_color=#0a0;palette=#000 #999;saturation=0"},
    {"physarum", "species=2;color_1=#080;color_2=#660"},
    {"reaction", "rows=36;palette=acid;shine=0"},
    {"fluid", "rows=32;hue=140;jet_size=15"},
    {"particles", "count=300;size=0.1;palette=#000 #0a0;hue_1=30;gloss=0"},
    {"swarm", "count=300;palette=#000 #0a0;hue=-40;gloss=0"},
    {"aquarium", "count=200;coral=0.1;hue=-60"},
    {"card.fs", ""},
};

static const Subject TINTS[] = {
    {"palette_map", "darks=#030;lights=#080;highlights=#0a0"},
    {"grade", "tint=#0a0;hue=120"},
    {"relief", "light_color=#0a0;rim_color=#0a0;ground_color=#030;glow=0"},
};

typedef struct {
    double light;
    double green; // its share of the light, where that is too dim to have paled
} Measure;

static Measure measure(const TestNode *tested) {
    Measure sums = {0};
    double dim = 1e-9;
    for (int i = 0; i < tested->pixel_count; i++) {
        const float *color = tested->pixels[i];
        double peak = fmaxf(color[0], fmaxf(color[1], color[2]));
        double luminance = 0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2];
        sums.light += 0.65 * luminance + 0.35 * peak;
        sums.green += peak < 0.5 ? color[1] : 0;
        dim += peak < 0.5 ? color[0] + color[1] + color[2] : 0;
    }
    return (Measure){sums.light, sums.green / dim};
}

// On a frozen deck, so that only the colours change.
static Measure branded(TestNode *tested, const char *palette, float amount) {
    tested->signals.brand = (NodeBrand){"", "", {.text = palette}, amount};
    paced_frame(tested, &(Pace){0}, 0);
    return measure(tested);
}

static void expect(bool holds, const Subject *subject, const char *what, double figure) {
    if (!holds) {
        fail_msg("%s %s: %s %.3f", subject->node, subject->settings, what, figure);
    }
}

TEST(each_generator_takes_the_hues_and_keeps_its_light) {
    for (const Subject *subject = GENERATORS; subject < GENERATORS + ARRAY_LENGTH(GENERATORS);
         subject++) {
        TestNode *tested = paced_node(subject->node, FRAME, subject->settings);
        test_node_step(tested, 12);
        Measure own = branded(tested, PURPLES, 0);
        Measure half = branded(tested, PURPLES, 0.5f);
        Measure full = branded(tested, PURPLES, 1);
        expect(own.green > 0.2, subject, "its own green is", own.green);
        expect(full.green < 0.08, subject, "the green left is", full.green);
        expect(half.green < 0.9 * own.green && half.green > full.green + 0.03, subject,
               "half way, the green is", half.green);
        expect(fabs(full.light / own.light - 1) < 0.25, subject, "its light is times",
               full.light / own.light);
        Measure again = branded(tested, PURPLES, 0);
        expect(again.light == own.light, subject, "back at 0, its light is times",
               again.light / own.light);
        test_node_destroy(tested);
    }
}

TEST(a_tint_is_pulled_in_a_layer_and_left_alone_in_the_mixer) {
    for (const Subject *subject = TINTS; subject < TINTS + ARRAY_LENGTH(TINTS); subject++) {
        TestNode *tested = paced_node(subject->node, FRAME, subject->settings);
        Measure own = branded(tested, PURPLES, 0);
        Measure in_mixer = branded(tested, PURPLES, 1);
        expect(in_mixer.green == own.green && in_mixer.light == own.light, subject,
               "in the mixer, its green is", in_mixer.green);
        tested->instance->node.is_in_layer = true;
        Measure in_layer = branded(tested, PURPLES, 1);
        expect(in_layer.green < 0.02, subject, "in a layer, its green is", in_layer.green);
        test_node_destroy(tested);
    }
}

// The card's bottom row runs from black to white.
TEST(a_ramp_rises_through_every_colour_of_any_palette) {
    const char *palettes[] = {"#00f #f00", "#ff0 #0ff", "#fff #0c0 #000 #c0c", "#000 #000"};
    const int peaks[] = {1 | 4, 1 | 4, 1 | 2, 0}; // the channels that must lead somewhere
    for (int i = 0; i < ARRAY_LENGTH(palettes); i++) {
        TestNode *card = paced_node("card.fs", FRAME, "");
        branded(card, palettes[i], 1);
        int leaders = 0;
        double last = 0;
        for (int x = 0; x < FRAME.width; x++) {
            const float *color = card->pixels[x];
            float peak = fmaxf(color[0], fmaxf(color[1], color[2]));
            float least = fminf(color[0], fminf(color[1], color[2]));
            double strength =
                0.65 * (0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2]) + 0.35 * peak;
            float grey = color_to_linear(((float)x + 0.5f) / (float)FRAME.width);
            assert_near(strength, grey, 0.04 * grey + 1e-4);
            assert_true(strength > last && peak <= 1.002);
            last = strength;
            for (int channel = 0; channel < 3 && least < 0.3f * peak; channel++) {
                leaders |= (color[channel] > 0.98f * peak) << channel;
            }
        }
        assert_int_equal(leaders & peaks[i], peaks[i]);
        test_node_destroy(card);
    }
}

TEST(a_new_brand_palette_glides_in) {
    Show *show = test_show("layers: {a: {" FLAT("#777") "}}", NULL);
    set(show, "/master/effect/bloom/amount", "0");
    set(show, "/master/flash_limit", "off");
    set(show, "/brand/palette", "#f00 #f00");
    set(show, "/brand/amount", "1");
    Run run = start(show);
    Frame red = play(&run, 40);
    assert_true(red.bytes[0] > 150 && red.bytes[2] < 5);
    set(show, "/brand/palette", "#00f #00f");
    Frame between = play(&run, 6);
    assert_true(between.bytes[0] > 60 && between.bytes[2] > 60);
    Frame blue = play(&run, 15);
    assert_true(blue.bytes[0] < 5 && blue.bytes[2] > 150);
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_generator_takes_the_hues_and_keeps_its_light),
        gl_test(a_tint_is_pulled_in_a_layer_and_left_alone_in_the_mixer),
        gl_test(a_ramp_rises_through_every_colour_of_any_palette),
        gl_test(a_new_brand_palette_glides_in),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
