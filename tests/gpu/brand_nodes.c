// Texts, pictures, clips and solids: how they show the brand and the time, where they stand, and
// how they follow a deck's speed.
#include "render/loader.h"
#include "show/brand.h"
#include "support/run.h"

#define ONLY(node) "layers: {a: {chain: {" node "}}}"
#define assert_same(first, second) assert_memory_equal(&(first), &(second), sizeof(Frame))

enum { FADE_TICKS = 20 };

static char folder[] = "/tmp/myxo-brand-XXXXXX";

static const char *path_of(const char *name) {
    static char path[FILENAME_MAX];
    text_put(path, sizeof path, "%s/%s", folder, name);
    return path;
}

// A bar of one colour, on a clear ground of 20 by 10.
static const char *save_logo(const char *color, int width) {
    FILE *file = fopen(path_of("logo.svg"), "w");
    assert_non_null(file);
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'>"
            "<rect width='%d' height='10' fill='%s'/></svg>",
            width, color);
    fclose(file);
    return path_of("logo.svg");
}

// One second, in which each frame is lighter than the last.
static const char *save_clip(void) {
    FILE *file = fopen(path_of("clip.y4m"), "w");
    assert_non_null(file);
    fputs("YUV4MPEG2 W4 H2 F60:1 Ip A1:1 C444\n", file);
    for (int frame = 0; frame < 60; frame++) {
        fputs("FRAME\n", file);
        for (int byte = 0; byte < 24; byte++) {
            fputc(byte < 8 ? 40 + 3 * frame : 128, file);
        }
    }
    fclose(file);
    return path_of("clip.y4m");
}

static Run begin(const char *scene) {
    Show *show = test_show(scene, NULL);
    set(show, "/master/effect/bloom/amount", "0");
    return start(show);
}

static Run begin_over(const char *scene) {
    Run run = start(test_show("layers: {}", scene, NULL));
    set(run.show, "/overlay/scene", "b");
    return run;
}

static Frame picture_of(const char *scene) {
    Run run = begin(scene);
    Frame frame = play(&run, 1);
    stop(&run);
    return frame;
}

static Frame play_at(Run *run, float second) {
    run->time += 1.0 / 60;
    engine_advance(&run->engine, &(FrameInput){run->time, 1, .date = {2000, 1, 1, second}});
    engine_draw(&run->engine, &run->output);
    Frame frame;
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

static const uint8_t *pixel_at(const Frame *frame, int x, int y) {
    return &frame->bytes[(ptrdiff_t)3 * (y * WIDTH + x)];
}

static void expect_color(const Frame *frame, int x, int y, int rgb) {
    for (int channel = 0; channel < 3; channel++) {
        assert_near(pixel_at(frame, x, y)[channel], rgb >> (16 - 8 * channel) & 255, 1);
    }
}

// The time is drawn on a smaller sheet than other words, so only its edges may differ from theirs.
static int count_unlike(const Frame *first, const Frame *second) {
    int count = 0;
    for (int i = 0; i < BYTES; i += 3) {
        count += abs(first->bytes[i] - second->bytes[i]) > 128;
    }
    return count;
}

// From each edge of the frame to what is red, in pixels.
typedef struct {
    int left, right, bottom, top;
} Gaps;

static Gaps gaps_of(const Frame *frame) {
    Gaps gaps = {WIDTH, WIDTH, HEIGHT, HEIGHT};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (pixel_at(frame, x, y)[0] > 128) {
                gaps = (Gaps){(int)fmin(gaps.left, x), (int)fmin(gaps.right, WIDTH - 1 - x),
                              (int)fmin(gaps.bottom, y), (int)fmin(gaps.top, HEIGHT - 1 - y)};
            }
        }
    }
    return gaps;
}

TEST(a_text_fades_to_the_brands_name_and_back_even_while_frozen) {
    Frame own = picture_of(ONLY("text: {text: Own}"));
    Frame named = picture_of(ONLY("text: {text: Zoë}"));
    Run run = begin(ONLY("text: {text: Own, says: name}"));
    Frame frame = play(&run, 1);
    assert_same(frame, own);
    set(run.show, "/deck/1/freeze", "on");
    play(&run, 60);
    set(run.show, "/brand/name", "Zoë");
    frame = play(&run, FADE_TICKS / 2);
    assert_true(difference(&frame, &own) > 2 && difference(&frame, &named) > 2);
    frame = play(&run, FADE_TICKS);
    assert_near(difference(&frame, &named), 0, 0.2);
    set(run.show, "/brand/name", "");
    frame = play(&run, FADE_TICKS);
    assert_near(difference(&frame, &own), 0, 0.2);
    stop(&run);
}

TEST(a_clock_cuts_to_each_second_and_its_other_digits_stand_still) {
    Frame written = picture_of(ONLY("text: {text: '21:30:11', size: 30, wrap: off}"));
    Run run = begin(ONLY("text: {says: clock, seconds: on, size: 30}"));
    Frame before = play_at(&run, 77410.9f);
    Frame after = play_at(&run, 77411);
    assert_int_equal(count_unlike(&after, &written), 0);
    assert_true(count_unlike(&before, &written) > 20);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH * 3 / 4; x++) {
            assert_near(pixel_at(&after, x, y)[0], pixel_at(&before, x, y)[0], 2);
        }
    }
    stop(&run);
}

TEST(a_countdown_shows_the_time_left_and_a_bad_end_is_reported) {
    Frame written = picture_of(ONLY("text: {text: '40:15', size: 30}"));
    Run run = begin(ONLY("text: {says: countdown, until: 0:30:15, size: 30}"));
    Frame frame = play_at(&run, 85800.5f);
    assert_int_equal(count_unlike(&frame, &written), 0);
    set(run.show, "/deck/1/layer/a/text/until", "half past");
    play_at(&run, 85801);
    assert_int_equal(renderer_status(run.engine.renderer).failures, 1);
    Problems problems = {0};
    loader_check(deck_newest(run.show->mixer.decks)->layers[0].chain.nodes, &problems);
    Reason reason;
    problems_to_reason(&problems, &reason);
    assert_contains(reason.text, "'half past' is not a time of day");
    stop(&run);
}

TEST(an_image_follows_the_logo_and_its_file_and_falls_back_to_the_emblem) {
    Frame emblem = picture_of(ONLY("image: {}"));
    Run run = begin(ONLY("image: {shows: logo}"));
    Frame frame = play(&run, 1);
    assert_same(frame, emblem);
    knobs_set_text(&run.show->brand, BRAND_LOGO, "%s", save_logo("#f00", 20));
    frame = play(&run, FADE_TICKS);
    expect_color(&frame, 5, HEIGHT / 2, 0xe70000);
    save_logo("#0000ff", 20);
    frame = play(&run, 32 + FADE_TICKS);
    expect_color(&frame, 5, HEIGHT / 2, 0x0000e7);
    knobs_set_text(&run.show->brand, BRAND_LOGO, "%s", "");
    frame = play(&run, FADE_TICKS);
    assert_near(difference(&frame, &emblem), 0, 0.2);
    stop(&run);
}

TEST(only_a_dark_logo_is_lightened_and_none_is_spun_if_upright) {
    Run run =
        begin_over(ONLY("image: {shows: logo, lighten: on, upright: on, spin: 90, brightness: 1}"));
    play(&run, 90);
    knobs_set_text(&run.show->brand, BRAND_LOGO, "%s", save_logo("#111", 10));
    Frame frame = play(&run, 200);
    expect_color(&frame, 2, 8, 0xffffff);
    expect_color(&frame, WIDTH / 2 + 2, 8, 0);
    save_logo("#0000c0", 10);
    frame = play(&run, 32 + FADE_TICKS);
    expect_color(&frame, 2, 8, 0x0000c0);
    stop(&run);
}

TEST(each_node_shows_only_when_its_condition_holds) {
    const char *nodes[] = {"text", "image", "solid"};
    const char *conditions[] = {"has_name", "no_logo", "no_name", "has_logo"};
    for (int i = 0; i < ARRAY_LENGTH(nodes); i++) {
        char scene[128];
        text_put(scene, sizeof scene, ONLY("%s: {fade: 0}"), nodes[i]);
        Run run = begin(scene);
        for (int has_name = 0; has_name < 2; has_name++) {
            set(run.show, "/brand/name", has_name ? "Zoë" : "");
            knobs_set_text(&run.show->brand, BRAND_LOGO, "%s", has_name ? "" : "any.png");
            for (int j = 0; j < ARRAY_LENGTH(conditions); j++) {
                set(run.show, "/deck/1/layer/a/*/when", conditions[j]);
                Frame frame = play(&run, 1);
                assert_int_equal(light(&frame) > 1, (j < 2) == has_name);
            }
        }
        stop(&run);
    }
}

TEST(an_anchor_keeps_its_margin_at_any_size_and_turn) {
    Run run = begin(ONLY("image: {shows: logo, size: 0.25, anchor: top_right, margin: 10}"));
    knobs_set_text(&run.show->brand, BRAND_LOGO, "%s", save_logo("#f00", 20));
    Frame frame = play(&run, 1);
    Gaps gaps = gaps_of(&frame);
    assert_memory_equal(&gaps, (&(Gaps){111, 9, 61, 9}), sizeof gaps);
    set(run.show, "/deck/1/layer/a/image/anchor", "bottom_left");
    set(run.show, "/deck/1/layer/a/image/rotation", "90");
    set(run.show, "/deck/1/layer/a/image/position", "10 0");
    frame = play(&run, 60);
    gaps = gaps_of(&frame);
    assert_memory_equal(&gaps, (&(Gaps){18, 122, 9, 41}), sizeof gaps);
    stop(&run);

    run =
        begin(ONLY("text: {says: name, size: 20, align: left, anchor: bottom_right, margin: 10}"));
    const char *names[] = {"H", "HHHHHH", "HHHHHHH HHHHHHH"};
    for (int i = 0; i < ARRAY_LENGTH(names); i++) {
        set(run.show, "/brand/name", names[i]);
        frame = play(&run, FADE_TICKS);
        assert_between(gaps_of(&frame).right, 9, 11);
        assert_between(gaps_of(&frame).bottom, 11, 14); // the room for descenders is kept
    }
    stop(&run);
}

TEST(a_solid_on_the_overlay_arrives_in_its_own_colour_or_the_brands) {
    Run run = begin_over(ONLY("solid: {color: '#ff2a00'}"));
    Frame frame = play(&run, 200);
    expect_color(&frame, 0, 0, 0xff2a00);
    expect_color(&frame, WIDTH - 1, HEIGHT - 1, 0xff2a00);
    set(run.show, "/overlay/layer/a/solid/branded", "on");
    set(run.show, "/brand/palette", "#000 #20c0e0 #fff");
    frame = play(&run, 60);
    expect_color(&frame, 0, 0, 0x20c0e0);
    stop(&run);
}

TEST(a_solid_makes_a_band_and_gradients) {
    Frame frame = picture_of(ONLY("solid: {color: '#c00', size: [50, 20], anchor: bottom_right}"));
    Gaps gaps = gaps_of(&frame);
    assert_memory_equal(&gaps, (&(Gaps){80, 0, 0, 72}), sizeof gaps);
    frame = picture_of(
        ONLY("solid: {color: '#b40000', end_color: '#0000b4', gradient: linear, angle: 90}"));
    expect_color(&frame, 0, 0, 0xb30001);
    expect_color(&frame, WIDTH - 1, HEIGHT / 2, 0x59005b);
    frame =
        picture_of("layers: {a: {chain: {solid: {color: '#00c'}}},"
                   "b: {chain: {solid: {color: '#c00', end_color: '#0000', gradient: radial}}}}");
    assert_in_range(pixel_at(&frame, WIDTH / 2, HEIGHT / 2)[0], 0xcb, 0xcd);
    expect_color(&frame, 0, 0, 0x0000cc);
}

static Run begin_at_speed(const char *scene, const char *speed) {
    Run run = begin(scene);
    play(&run, 1);
    set(run.show, "/deck/1/speed", speed);
    return run;
}

TEST(clips_and_animations_follow_the_decks_speed) {
    const char *nodes[] = {"video", "image"};
    for (int i = 0; i < ARRAY_LENGTH(nodes); i++) {
        char scene[FILENAME_MAX];
        text_put(scene, sizeof scene, ONLY("%s: {file: %s, fade: 0}"), nodes[i], save_clip());
        Run run = begin_at_speed(scene, "1");
        Frame full = play(&run, 20);
        stop(&run);
        run = begin_at_speed(scene, "0.25");
        Frame slow = play(&run, 40);
        assert_true(light(&slow) < light(&full) - 15);
        slow = play(&run, 40);
        assert_near(light(&slow), light(&full), 10);
        stop(&run);
    }
}

TEST(a_frozen_deck_holds_a_clip_that_follows_the_beat) {
    char scene[FILENAME_MAX];
    text_put(scene, sizeof scene, ONLY("video: {file: %s, beats: 8}"), save_clip());
    Run run = begin(scene);
    set(run.show, "/deck/1/freeze", "on");
    Frame held = play(&run, 60);
    Frame later = play(&run, 60);
    assert_true(light(&held) > 10);
    assert_near(difference(&held, &later), 0, 0.5);
    set(run.show, "/deck/1/freeze", "off");
    later = play(&run, 10);
    assert_true(light(&later) > light(&held) + 20);
    stop(&run);
}

TEST(a_spin_at_a_quarter_speed_moves_evenly_on_every_tick) {
    Run run = begin_at_speed(ONLY("image: {spin: 120}"), "0.25");
    Frame last = play(&run, 60);
    double least = INFINITY;
    double most = 0;
    for (int tick = 0; tick < 8; tick++) {
        Frame next = play(&run, 1);
        least = fmin(least, difference(&last, &next));
        most = fmax(most, difference(&last, &next));
        last = next;
    }
    assert_between(least, 0.5, most);
    assert_between(most, least, 1.3 * least);
    stop(&run);
}

TEST(a_frozen_node_passes_over_a_cameras_frames) {
    const FrameLayout layout = {1,
                                1,
                                .plane_count = 1,
                                .planes = {{1, 1, 1, 1, .placing = {1, 1}, .weights = {{1, 1, 1}}}},
                                .bias = {0, 0, 0, 1},
                                .to_bt709 = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}};
    TestNode *camera = test_node_create("video", (Size){4, 4}, 1, "brightness=1");
    const struct {
        uint8_t filmed;
        float speed, shown;
    } ticks[] = {{255, 0, 1}, {0, 0, 1}, {0, 0.25f, 0}};
    for (int i = 0; i < ARRAY_LENGTH(ticks); i++) {
        VideoFrame frame = {&layout, &ticks[i].filmed};
        SourceImage image = {.frame = &frame, .revision = i + 1};
        camera->instance->node.image = &image;
        camera->instance->node.speed = ticks[i].speed;
        test_node_step(camera, 1);
        test_node_draw(camera);
        assert_near(camera->pixels[5][0], ticks[i].shown, 0.01);
    }
    test_node_destroy(camera);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_text_fades_to_the_brands_name_and_back_even_while_frozen),
        gl_test(a_clock_cuts_to_each_second_and_its_other_digits_stand_still),
        gl_test(a_countdown_shows_the_time_left_and_a_bad_end_is_reported),
        gl_test(an_image_follows_the_logo_and_its_file_and_falls_back_to_the_emblem),
        gl_test(only_a_dark_logo_is_lightened_and_none_is_spun_if_upright),
        gl_test(each_node_shows_only_when_its_condition_holds),
        gl_test(an_anchor_keeps_its_margin_at_any_size_and_turn),
        gl_test(a_solid_on_the_overlay_arrives_in_its_own_colour_or_the_brands),
        gl_test(a_solid_makes_a_band_and_gradients),
        gl_test(clips_and_animations_follow_the_decks_speed),
        gl_test(a_frozen_deck_holds_a_clip_that_follows_the_beat),
        gl_test(a_spin_at_a_quarter_speed_moves_evenly_on_every_tick),
        gl_test(a_frozen_node_passes_over_a_cameras_frames),
    };
    if (!mkdtemp(folder)) {
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, open_gl, close_gl);
    remove(path_of("logo.svg"));
    remove(path_of("clip.y4m"));
    remove(folder);
    return failures;
}
