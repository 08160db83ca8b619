// When a text that is playing is drawn anew.
#include "render/loader.h"
#include "support/test_show.h"

// On one line it fits up to a size of about 12.
#define WORDS                                                                                      \
    "layers: {t: {chain: {text: {text: Welcome to the long night, font: 'DejaVu Sans:bold', "      \
    "size: 10}}}}\n"

static const char SIZE[] = "/deck/1/layer/t/text/size";
static const Size WIDE = {1920, 1080};

// Plays a few ticks, and gives what is then shown.
static SourceImage play(Show *show, Loader *loader, Size canvas, float bass) {
    const SceneNode *named = &deck_newest(show->mixer.decks)->layers[0].chain.nodes[0];
    Node node = {.class = registry_class(named->spec),
                 .canvas.size = canvas,
                 .signals = &(NodeSignals){.brand = {.name = "", .logo = ""}}};
    for (int tick = 0; tick < 40; tick++) {
        run_ticks_hearing(show, 1, FEATURE_BASS, bass);
        loader_supply(loader, named, &node);
        loader_sweep(loader);
    }
    return *node.image;
}

TEST(routes_on_size_colour_and_outline_do_not_draw_it_anew) {
    Show *show = test_show(WORDS "modulate:\n"
                                 "- {from: audio/bass, to: t/text/size, amount: 0.5}\n"
                                 "- {from: audio/bass, to: t/text/outline, amount: 1}\n"
                                 "- {from: audio/bass, to: t/text/color/r, amount: -1}\n",
                           NULL);
    Loader *loader = loader_create(NULL);
    for (int beat = 0; beat < 3; beat++) {
        assert_int_equal(play(show, loader, WIDE, 0).revision, 1);
        assert_int_equal(play(show, loader, WIDE, 1).revision, 1);
        assert_true(effective(show, SIZE) > 30);
    }
    loader_destroy(loader);
    free_show(show);
}

TEST(a_route_on_spacing_widens_it_and_does_not_wrap_it) {
    Show *show =
        test_show(WORDS "modulate: [{from: audio/bass, to: t/text/spacing, amount: 0.8}]", NULL);
    Loader *loader = loader_create(NULL);
    TextBlock quiet = play(show, loader, WIDE, 0).text;
    TextBlock loud = play(show, loader, WIDE, 1).text;
    assert_true(loud.width > 2 * quiet.width);
    assert_int_equal(loud.lines, 1);
    loader_destroy(loader);
    free_show(show);
}

TEST(a_hand_or_a_new_frame_draws_it_anew_once_when_its_lines_change) {
    const struct {
        const char *size;
        Size canvas;
        int lines;
        int revision;
    } steps[] = {{"10", WIDE, 1, 1}, {"4", WIDE, 1, 1},        {"13", WIDE, 1, 1},
                 {"16", WIDE, 2, 2}, {"13", WIDE, 2, 2},       {"100", WIDE, 2, 2},
                 {"10", WIDE, 1, 3}, {"10", {854, 480}, 1, 3}, {"10", {900, 900}, 2, 4}};
    Show *show = test_show(WORDS, NULL);
    Loader *loader = loader_create(NULL);
    for (int i = 0; i < ARRAY_LENGTH(steps); i++) {
        set(show, SIZE, steps[i].size);
        SourceImage shown = play(show, loader, steps[i].canvas, 0);
        assert_int_equal(shown.text.lines, steps[i].lines);
        assert_int_equal(shown.revision, steps[i].revision);
    }
    loader_destroy(loader);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_on_size_colour_and_outline_do_not_draw_it_anew),
        cmocka_unit_test(a_route_on_spacing_widens_it_and_does_not_wrap_it),
        cmocka_unit_test(a_hand_or_a_new_frame_draws_it_anew_once_when_its_lines_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
