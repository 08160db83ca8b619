// The shared world, through whole scenes.
#include "base/maths.h"
#include "nodes/world/director.h"
#include "support/run.h"

// Spheres that all lie at the origin, and so make one ball of flat colour.
#define BALL(color, more)                                                                          \
    "{chain: {particles: {count: 100, size: 0.3, size_spread: 0, life: 20, curl: 0, rise: 0, "     \
    "emitter_size: 0, strand_width: 0, emitter_position: [0, 0, 0], shading: flat, fog: 0, "       \
    "camera_pitch: 0, camera_spin: 0, palette: ['" color "', '" color "'], " more "}}}"
#define GLOBE(more)                                                                                \
    "{chain: {solid: {color: '#f00'}, relief: {shape: globe, height: 0, world_scale: 0.3, " more   \
    "}}}"
#define WORLD                                                                                      \
    "w: {chain: {world: {camera_spin: 0, camera_pitch: 0, camera_distance: 4, "                    \
    "floor: off, shadows: 0, occlusion: 0, fog: 0, blur: 0, clean_edges: off}}}"

enum { RED, GREEN, BLUE };
static const double PIXELS_A_UNIT_AT_1 = HEIGHT / 2.0 / 0.41421356; // for 45 degrees

// `settings` are "name=value" of the world, and end in NULL.
static Run start_world(const char *layers, const char *const *settings) {
    char text[2048];
    text_put(text, sizeof text, "layers: {%s}", layers);
    Show *show = test_show(text, NULL);
    set(show, "/master/effect/bloom/amount", "0");
    for (; *settings; settings++) {
        char address[128];
        int name = (int)strcspn(*settings, "=");
        text_put(address, sizeof address, "/deck/1/layer/w/world/%.*s", name, *settings);
        set(show, address, *settings + name + 1);
    }
    return start(show);
}

static Frame picture_of(const char *layers, const char *const *settings) {
    Run run = start_world(layers, settings);
    Frame frame = play(&run, 2);
    stop(&run);
    return frame;
}

#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PICTURE(layers, ...) picture_of(layers, SETTINGS(__VA_ARGS__))

static int at(const Frame *frame, int x, int y, int channel) {
    return frame->bytes[(y * WIDTH + x) * 3 + channel];
}

static int middle(const Frame *frame, int channel) {
    return at(frame, WIDTH / 2, HEIGHT / 2, channel);
}

// Where one picture is darker than another, in pixels from the frame's middle.
typedef struct {
    double x;
    double y;
    int pixels;
} Blot;

static Blot darkened(const Frame *plain, const Frame *shaded, int channel, int by) {
    Blot blot = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (at(plain, x, y, channel) - at(shaded, x, y, channel) > by) {
                blot = (Blot){blot.x + x + 0.5, blot.y + y + 0.5, blot.pixels + 1};
            }
        }
    }
    double count = fmax(blot.pixels, 1);
    return (Blot){blot.x / count - WIDTH / 2.0, blot.y / count - HEIGHT / 2.0, blot.pixels};
}

static int half_lit_pixels(const Frame *frame, int channel) {
    int count = 0;
    for (int i = channel; i < BYTES; i += 3) {
        count += frame->bytes[i] > 30 && frame->bytes[i] < 200;
    }
    return count;
}

TEST(two_nodes_hide_each_other_by_depth_and_not_by_their_layers) {
#define PAIR                                                                                       \
    "a: " GLOBE("world_position: [0, 0, 1]") ", b: " BALL("#0f0", "world_position: [0, 0, -1]")
    Frame front = PICTURE(PAIR ", " WORLD, "camera_yaw=0");
    assert_true(middle(&front, RED) > 100 && middle(&front, GREEN) < 60);
    Frame back = PICTURE(PAIR ", " WORLD, "camera_yaw=180");
    assert_in_range(middle(&back, GREEN), 200, 255);
    assert_in_range(middle(&back, RED), 0, 40);
    Frame above_the_world = PICTURE(WORLD ", " PAIR, "camera_yaw=0");
    assert_true(middle(&above_the_world, GREEN) > 200);
}

TEST(each_3d_node_looks_in_a_world_as_it_does_by_itself) {
    const char *const NODES[] = {
        "particles: {count: 2000, size: 0.06,", "swarm: {count: 500, look: spheres, size: 0.05,",
        "swarm: {count: 500, look: metaballs, clarity: 0,",
        "solid: , relief: {shape: globe, glow: 1, light_color: '#000', gloss: 0,"};
    for (int i = 0; i < ARRAY_LENGTH(NODES); i++) {
        char layers[2][1024];
        text_put(layers[0], sizeof layers[0],
                 "a: {chain: {%s fog: 0, camera_spin: 0, camera_pitch: 0, camera_distance: 4}}}",
                 NODES[i]);
        text_put(layers[1], sizeof layers[1], "%s, " WORLD, layers[0]);
        Frame alone = picture_of(layers[0], (const char *[]){NULL});
        Frame shared = PICTURE(layers[1], "light_angle=-38.66", "light_height=39.79");
        assert_true(light(&alone) > 0.5);
        assert_true(difference(&alone, &shared) < 0.12 * light(&alone));
    }
}

TEST(a_world_can_borrow_a_layer_s_camera_even_while_that_is_hidden) {
#define ASIDE "a: " BALL("#0f0", "world_position: [1, 0.5, 0]") ", "
    Frame own = PICTURE(ASIDE WORLD, "camera_distance=6", "camera_yaw=40", "camera_fov=30");
    Run run = start_world(ASIDE "b: " BALL("#f00", "camera_distance: 6, camera_fov: 30") ", " WORLD,
                          SETTINGS("camera_from=b"));
    set(run.show, "/deck/1/layer/b/opacity", "0");
    Frame unturned = play(&run, 2);
    set(run.show, "/deck/1/layer/b/particles/camera_yaw", "40");
    Frame borrowed = play(&run, 60);
    stop(&run);
    assert_true(darkened(&own, &unturned, GREEN, 100).pixels > 30);
    assert_in_range(darkened(&own, &borrowed, GREEN, 100).pixels, 0, 3);

    Frame plain = PICTURE(ASIDE WORLD, NULL);
    Frame from_itself = PICTURE(ASIDE WORLD, "camera_from=w");
    assert_true(difference(&plain, &from_itself) == 0);
}

TEST(a_member_is_placed_and_scaled_and_its_opacity_shrinks_it) {
    Frame black = {0};
    Frame moved =
        PICTURE("a: " BALL("#0f0", "world_position: [1, 0.5, 0], world_scale: 2") ", " WORLD, NULL);
    Blot ball = darkened(&moved, &black, GREEN, 100);
    assert_float_equal(ball.x, PIXELS_A_UNIT_AT_1 / 4, 1);
    assert_float_equal(ball.y, PIXELS_A_UNIT_AT_1 / 8, 1);

    Run run = start_world("a: " BALL("#0f0", "world_scale: 2") ", " WORLD, SETTINGS(NULL));
    set(run.show, "/deck/1/layer/a/opacity", "0.5");
    Frame faded = play(&run, 2);
    stop(&run);
    assert_float_equal((double)darkened(&faded, &black, GREEN, 100).pixels / ball.pixels, 0.25,
                       0.05);
}

// From straight above, with the floor 1.2 below the caster and 5.2 from the eye.
static void expect_shadow(const char *layers, double angle, double height) {
    char light[2][32];
    text_put(light[0], sizeof light[0], "light_angle=%g", angle);
    text_put(light[1], sizeof light[1], "light_height=%g", height);
#define FROM_ABOVE                                                                                 \
    "camera_pitch=90", "floor=on", "floor_size=40", "floor_color=#00f", light[0], light[1]
    Frame plain = PICTURE(layers, FROM_ABOVE);
    Frame shaded = PICTURE(layers, FROM_ABOVE, "shadows=1");
    Blot shadow = darkened(&plain, &shaded, BLUE, 60);
    double length = 1.2 / tan(height * TAU / 360) * PIXELS_A_UNIT_AT_1 / 5.2;
    assert_in_range(shadow.pixels, 80, 400);
    assert_float_equal(shadow.x, -length * sin(angle * TAU / 360), 1.5);
    assert_float_equal(shadow.y, length * cos(angle * TAU / 360), 1.5);
}

TEST(a_shadow_falls_where_the_light_puts_it) {
    expect_shadow("a: " GLOBE("") ", " WORLD, 90, 45);
    expect_shadow("a: " GLOBE("") ", " WORLD, -30, 50);
    expect_shadow("a: {chain: {model: {shape: sphere, size: 0.3, gloss: 0, palette: ['#f00', "
                  "'#f00']}}}, " WORLD,
                  90, 45);
    expect_shadow("a: " BALL("#f00", "") ", " WORLD, 90, 45);
    expect_shadow("a: " BALL("#f00", "") ", " WORLD, -150, 50);
}

TEST(fish_and_cells_cast_shadows_and_hide_what_is_behind_them) {
    const char *const NODES[] = {"aquarium: {terrain: off, water: off, count: 1000}",
                                 "swarm: {count: 500}"};
    for (int i = 0; i < ARRAY_LENGTH(NODES); i++) {
        char layers[1024];
        text_put(layers, sizeof layers, "a: {chain: {%s}}, " WORLD, NODES[i]);
#define OVER_A_FLOOR                                                                               \
    "camera_pitch=60", "floor=on", "floor_size=40", "floor_height=-2", "floor_color=#00f"
        Frame empty = PICTURE(WORLD, OVER_A_FLOOR);
        Frame plain = PICTURE(layers, OVER_A_FLOOR);
        Frame shaded = PICTURE(layers, OVER_A_FLOOR, "shadows=1");
        assert_true(darkened(&plain, &empty, RED, 40).pixels > 30);
        assert_true(darkened(&plain, &shaded, BLUE, 15).pixels > 30);
    }
}

TEST(an_aquarium_that_follows_its_school_keeps_it_at_its_own_place) {
    Frame black = {0};
    double astray[2];
    for (int follows = 0; follows < 2; follows++) {
        char layers[1024];
        text_put(layers, sizeof layers,
                 "a: {chain: {aquarium: {terrain: off, water: off, count: 1000, schools: 1, "
                 "predators: 0, world_scale: 0.4, camera_mode: %s}}}, " WORLD,
                 follows ? "follow" : "orbit");
        Frame frame = PICTURE(layers, "camera_pitch=90");
        Blot school = darkened(&frame, &black, BLUE, 30);
        assert_true(school.pixels > 30);
        astray[follows] = hypot(school.x, school.y);
    }
    assert_true(astray[1] < astray[0] / 2);
}

TEST(what_fades_away_hides_nothing_there) {
#define LOW_BALL "a: " BALL("#0f0", "world_position: [0, -1.2, -4]") ", "
#define LAND "b: {chain: {solid: , relief: {height: 0, extent: 2.8, world_position: [0, -1, 0]}}}, "
    Frame black = {0};
    Frame bare = PICTURE(LOW_BALL WORLD, "camera_pitch=10");
    Frame floored =
        PICTURE(LOW_BALL WORLD, "camera_pitch=10", "floor=on", "floor_height=-1", "floor_size=3");
    Frame landed = PICTURE(LOW_BALL LAND WORLD, "camera_pitch=10");
    assert_true(darkened(&bare, &black, GREEN, 200).pixels > 30);
    assert_int_equal(darkened(&bare, &floored, GREEN, 60).pixels, 0);
    assert_int_equal(darkened(&bare, &landed, GREEN, 60).pixels, 0);
}

TEST(a_dense_cloud_shades_its_own_far_side) {
    const char *cloud =
        "a: {chain: {particles: {count: 20000, size: 0.03, emitter: ball, emitter_size: 1, "
        "emitter_position: [0, 0, 0], curl: 0, rise: 0, shading: flat, palette: ['#0f0', "
        "'#0f0']}}}, " WORLD;
    Frame shaded = PICTURE(cloud, "shadows=1", "light_angle=90", "light_height=5");
    int sides[2] = {0};
    for (int y = -5; y <= 5; y++) {
        sides[0] += at(&shaded, WIDTH / 2 - 18, HEIGHT / 2 + y, GREEN) / 11;
        sides[1] += at(&shaded, WIDTH / 2 + 18, HEIGHT / 2 + y, GREEN) / 11;
    }
    assert_in_range(sides[1], 180, 255);
    assert_in_range(sides[0], 0, sides[1] * 2 / 3);
}

TEST(occlusion_darkens_the_floor_beside_a_thing_and_leaves_open_floor_alone) {
#define ON_THE_FLOOR                                                                               \
    "camera_pitch=50", "floor=on", "floor_size=40", "floor_height=0", "floor_color=#00f"
    const char *layers = "a: " GLOBE("") ", " WORLD;
    Frame plain = PICTURE(layers, ON_THE_FLOOR);
    Frame occluded = PICTURE(layers, ON_THE_FLOOR, "occlusion=1");
    assert_true(darkened(&plain, &occluded, BLUE, 20).pixels > 30);
    for (int y = 4; y < HEIGHT - 4; y++) {
        assert_float_equal(at(&plain, WIDTH / 4, y, BLUE), at(&occluded, WIDTH / 4, y, BLUE), 4);
    }
}

#define NEAR_AND_FAR                                                                               \
    "a: " BALL("#f00", "world_position: [-1, 0, 0]") ", b: " BALL(                                 \
        "#0f0", "world_position: [2, 0, -5]") ", " WORLD

TEST(fog_takes_the_far_and_leaves_the_near) {
    Frame plain = PICTURE(NEAR_AND_FAR, NULL);
    Frame fogged = PICTURE(NEAR_AND_FAR, "fog=0.5", "fog_color=#004");
    assert_int_equal(darkened(&plain, &fogged, RED, 40).pixels, 0);
    assert_true(darkened(&plain, &fogged, GREEN, 100).pixels > 30);
    assert_float_equal(at(&fogged, 0, 0, BLUE), 0x44, 2);
}

TEST(clean_edges_soften_outlines_only) {
    Frame plain = PICTURE(NEAR_AND_FAR, NULL);
    Frame cleaned = PICTURE(NEAR_AND_FAR, "clean_edges=on");
    assert_int_equal(half_lit_pixels(&plain, RED), 0);
    assert_in_range(half_lit_pixels(&cleaned, RED), 20, 120);
}

// The blur is under a hundredth of the frame's height, so this needs a larger one.
static void count_blurred(const char *focus, int counts[2]) {
    enum { SIDE = 720 };
    Run run = start_world(NEAR_AND_FAR, SETTINGS("blur=1", "camera_fov=70", focus));
    run.engine.wanted = (Canvas){{SIDE, SIDE}, 1};
    play(&run, 2);
    Texture large = scope_texture(&run.scope, GL_RGBA8, (Size){SIDE, SIDE});
    engine_draw(&run.engine, &large);
    static uint8_t pixels[SIDE * SIDE][4];
    texture_read(&large, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < SIDE * SIDE; i++) {
        counts[RED] += pixels[i][RED] > 60 && pixels[i][RED] < 200;
        counts[GREEN] += pixels[i][GREEN] > 60 && pixels[i][GREEN] < 200;
    }
    stop(&run);
}

TEST(what_is_in_focus_is_sharp_and_the_rest_is_blurred) {
    int near[2] = {0};
    int far[2] = {0};
    count_blurred("focus=0.97", near);
    count_blurred("focus=2.22", far);
    assert_true(far[RED] > 3 * near[RED] + 200);
    assert_true(near[GREEN] > 3 * far[GREEN] + 100);
}

static Frame play_at_steps(Run *run, int steps) {
    run->time += TICK_SECONDS;
    engine_advance(&run->engine, &(FrameInput){run->time, 1, .quality_steps = steps});
    Frame frame;
    engine_draw(&run->engine, &run->output);
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

TEST(the_governor_sheds_the_passes_before_it_thins_anything) {
    const char *layers = "a: " GLOBE("") ", " WORLD;
    Frame bare = PICTURE(layers, ON_THE_FLOOR);
    Frame shadowed = PICTURE(layers, ON_THE_FLOOR, "shadows=1");
    Run run = start_world(layers, SETTINGS(ON_THE_FLOOR, "shadows=1", "occlusion=1"));
    Frame full = play(&run, 2);
    Frame frames[] = {play_at_steps(&run, 1), play_at_steps(&run, 2)};
    assert_true(difference(&full, &shadowed) > 0.02 && difference(&shadowed, &bare) > 0.02);
    assert_true(difference(&frames[0], &shadowed) == 0 && difference(&frames[1], &bare) == 0);
    assert_float_equal(run.engine.governed.density, run.engine.wanted.density, 0);
    play_at_steps(&run, 3);
    assert_float_equal(run.engine.governed.density / run.engine.wanted.density, QUALITY_STEP, 1e-6);
    Frame restored = play_at_steps(&run, 0);
    assert_true(difference(&restored, &full) == 0);
    stop(&run);

    run = start_world(layers, SETTINGS(NULL));
    set(run.show, "/deck/1/opacity", "0"); // so nothing would be saved
    play(&run, 60);
    play_at_steps(&run, 1);
    assert_float_equal(run.engine.governed.density / run.engine.wanted.density, QUALITY_STEP, 1e-6);
    stop(&run);
}

// Steps a director beside a world, at 120 BPM.
static Pose next_pose(Director *director, TestNode *world, int tick) {
    world->signals.bpm = 120;
    world->signals.phrase_beats = 32;
    test_node_step(world, 1);
    world->signals.beat = tick / 30.0;
    director_step(director, &world->instance->node);
    return director_pose(director, &world->instance->node, &(NodeFrame){0}, -1);
}

static double turn_between(Pose first, Pose second) {
    return fabs(remainder(first.yaw + first.pan - second.yaw - second.pan, TAU));
}

TEST(the_camera_cuts_on_each_bar_and_at_no_other_time) {
    TestNode *world = test_node_create("world", (Size){16, 9}, 1, "cut_every=bar");
    Director director = {0};
    Pose last = next_pose(&director, world, 1);
    for (int tick = 2; tick < 1000; tick++) {
        Pose pose = next_pose(&director, world, tick);
        assert_true(tick % 120 == 0 ? turn_between(pose, last) > 0.5
                                    : turn_between(pose, last) < 0.01);
        last = pose;
    }
    test_node_destroy(world);
}

TEST(a_flight_passes_close_without_a_jump_and_stays_above_the_floor) {
    TestNode *world =
        test_node_create("world", (Size){16, 9}, 1,
                         "fly=1;camera_spin=-40;camera_distance=5;camera_pitch=-40;shake=0.2");
    Director director = {0};
    Pose last = next_pose(&director, world, 1);
    float nearest = INFINITY;
    for (int tick = 2; tick < 600; tick++) {
        Pose pose = next_pose(&director, world, tick);
        assert_true(turn_between(pose, last) < 0.05 && fabsf(pose.distance - last.distance) < 0.1f);
        assert_true(pose.target[1] + pose.distance * sinf(pose.pitch) > -1.001f);
        nearest = fminf(nearest, pose.distance);
        last = pose;
    }
    assert_float_equal(nearest, 1, 0.01);
    test_node_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(two_nodes_hide_each_other_by_depth_and_not_by_their_layers),
        gl_test(each_3d_node_looks_in_a_world_as_it_does_by_itself),
        gl_test(a_world_can_borrow_a_layer_s_camera_even_while_that_is_hidden),
        gl_test(a_member_is_placed_and_scaled_and_its_opacity_shrinks_it),
        gl_test(a_shadow_falls_where_the_light_puts_it),
        gl_test(fish_and_cells_cast_shadows_and_hide_what_is_behind_them),
        gl_test(an_aquarium_that_follows_its_school_keeps_it_at_its_own_place),
        gl_test(what_fades_away_hides_nothing_there),
        gl_test(a_dense_cloud_shades_its_own_far_side),
        gl_test(occlusion_darkens_the_floor_beside_a_thing_and_leaves_open_floor_alone),
        gl_test(fog_takes_the_far_and_leaves_the_near),
        gl_test(clean_edges_soften_outlines_only),
        gl_test(what_is_in_focus_is_sharp_and_the_rest_is_blurred),
        gl_test(the_governor_sheds_the_passes_before_it_thins_anything),
        gl_test(the_camera_cuts_on_each_bar_and_at_no_other_time),
        gl_test(a_flight_passes_close_without_a_jump_and_stays_above_the_floor),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
