// Scene changes through the engine, and the shipped effects at the ends of their amounts.
#include "nodes/particles/particles.h"
#include "support/run.h"

#define PLAIN(color) "layers: {a: {" FLAT(color) "}}"

static double largest_step(Run *run, Frame *last, int ticks) {
    double largest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Frame frame = play(run, 1);
        largest = fmax(largest, difference(&frame, last));
        *last = frame;
    }
    return largest;
}

// Four seconds at 120 BPM. A cut between any two of these scenes is a step of over 60.
static double largest_step_of(const char *style, int ticks_between_changes) {
    Show *show =
        test_show(PLAIN("#b22"), PLAIN("#2b2"), PLAIN("#22b"), PLAIN("#bb2"), PLAIN("#2bb"), NULL);
    set(show, "/deck/1/transition", style);
    set(show, "/deck/1/transition_beats", "8");
    Run run = start(show);
    Frame last = play(&run, 2);
    set(show, "/deck/1/next", "");
    double largest = largest_step(&run, &last, DECK_WARM_TICKS + 90);
    for (int change = 0; change < 3; change++) {
        set(show, "/deck/1/next", "");
        largest = fmax(largest, largest_step(&run, &last, ticks_between_changes));
    }
    largest = fmax(largest, largest_step(&run, &last, 340));
    assert_int_equal(show->mixer.decks[0].showing_count, 1);
    assert_true(last.bytes[0] < 0x50 && last.bytes[1] > 0xa0 && last.bytes[2] > 0xa0);
    stop(&run);
    print_message("%s, %d ticks apart: %.1f\n", style, ticks_between_changes, largest);
    return largest;
}

TEST(three_changes_during_a_transition_make_no_jump) {
    static const char *const STYLES[] = {"crossfade", "morph", "luma", "wipe", "zoom", "glitch"};
    for (int i = 0; i < ARRAY_LENGTH(STYLES); i++) {
        assert_between(largest_step_of(STYLES[i], 6), 0.1, 12);
    }
    // Far enough apart for each to start, until the deck is full.
    assert_between(largest_step_of("morph", DECK_WARM_TICKS + 5), 0.1, 12);
    assert_between(largest_step_of("wipe", DECK_WARM_TICKS + 5), 0.1, 12);
    assert_between(largest_step_of("cut", 6), 60, 255);
}

static const SceneNode *first_node(const Show *show) {
    return &deck_newest(&show->mixer.decks[0])->layers[0].chain.nodes[0];
}

// The spheres stand still and live long, so each run's are known by their places.
#define STILL(layer, more)                                                                         \
    "layers: {" layer ": {chain: {particles: {count: 100, curl: 0, rise: 0, life: 20, " more "}}}" \
    "}"

static int spheres_kept_by(const char *style) {
    Show *show =
        test_show(STILL("a", "size: 0.01, hue: 170"), STILL("b", "size: 0.09, hue: -150"), NULL);
    set(show, "/deck/1/transition", style);
    Run run = start(show);
    float places[2][100][4];
    for (int end = 0; end < 2; end++) {
        play(&run, end ? 62 : 1);
        const Particles *particles =
            renderer_instance(run.engine.renderer, first_node(show))->node.state;
        buffer_read(particles->spheres.places, sizeof places[end], places[end]);
        if (!end) {
            set(show, "/deck/1/next", "");
            play(&run, DECK_WARM_TICKS + 60);
        }
        if (!end && text_same(style, "morph")) { // halfway along each knob, by the shorter way
            assert_near(effective(show, "/deck/1/layer/b/particles/size"), 0.03, 1e-3);
            assert_near(effective(show, "/deck/1/layer/b/particles/hue"), -170, 0.5);
        }
    }
    assert_near(effective(show, "/deck/1/layer/b/particles/size"), 0.09, 1e-6);
    int kept = 0;
    for (int i = 0; i < 100; i++) {
        kept +=
            fabsf(places[0][i][0] - places[1][i][0]) + fabsf(places[0][i][2] - places[1][i][2]) <
            1e-5f;
    }
    stop(&run);
    return kept;
}

TEST(a_morph_keeps_its_agents_while_the_rules_glide) {
    assert_between(spheres_kept_by("morph"), 70, 100); // the rest died of age
    assert_int_equal(spheres_kept_by("crossfade"), 0);
}

static Frame mould_through(const char *effect, int *members) {
    char *scene = text_format("layers: {m: {chain: {physarum: {count: 10000}, %s}}}", effect);
    Run run = start(test_show(scene, NULL));
    play(&run, 10);
    Frame frame = play(&run, 10);
    *members = renderer_status(run.engine.renderer).nodes.count;
    stop(&run);
    free(scene);
    return frame;
}

TEST(each_effect_costs_nothing_at_zero_and_starts_from_there_without_a_jump) {
    int bare_members = 0;
    int members = 0;
    Frame bare = mould_through("", &bare_members);
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(test_nodes(), i)); i++) {
        static const char *const AMOUNTS[] = {"0", "0.0003", "1"};
        static const double LEAST[] = {0, 0, 0.5}, MOST[] = {0, 1.5, 255};
        bool has_amount = spec->kind == NODE_EFFECT && param_find(spec->params, "amount") >= 0;
        for (int step = 0; has_amount && step < 3; step++) {
            char *effect =
                text_format("%s: {amount: %s%s}", spec->name, AMOUNTS[step],
                            text_same(spec->name, "transform") ? ", zoom: 1"
                            : text_same(spec->name, "lut")     ? ", file: tests/shaders/warm.cube"
                                                               : "");
            Frame frame = mould_through(effect, &members);
            if (difference(&frame, &bare) < LEAST[step] || difference(&frame, &bare) > MOST[step]) {
                fail_msg("%s changes the picture by %g", effect, difference(&frame, &bare));
            }
            assert_int_equal(members, bare_members + (step > 0));
            free(effect);
        }
    }
}

TEST(with_a_compiler_thread_a_cue_waits_for_its_shaders_and_the_next_scene_is_warm) {
    Show *show =
        test_show(PLAIN("#b00"), "layers: {a: {chain: {particles: , tile: }}}", MOULD,
                  "layers: {a: {chain: {card: {node: tests/shaders/card.fs}}}}", MOULD, NULL);
    set(show, "/deck/1/transition", "cut");
    set(show, "/master/effect/bloom/amount", "0");
    Run run = start(show);
    engine_compile_ahead(&run.engine, graphics_second_context(test_graphics()));
    assert_true(run.engine.compiles_ahead);
    do {
        play(&run, 1);
    } while (renderer_status(run.engine.renderer).compiling > 0);
    set(show, "/deck/2/opacity", "0");
    set(show, "/deck/2/scene", "b");
    play(&run, 1);
    assert_int_equal(renderer_compile_playing(run.engine.renderer, show), 0);

    set(show, "/deck/1/scene", "d");
    assert_near(play(&run, 1).bytes[0], 0xbb, 1);
    assert_int_equal(renderer_compile_playing(run.engine.renderer, show), 1);
    assert_int_equal(show->mixer.decks[0].cued_ticks, 0);
    while (show->mixer.decks[0].cued) {
        Frame frame = play(&run, 1);
        assert_between(light(&frame), 50, 255);
    }
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(three_changes_during_a_transition_make_no_jump),
        gl_test(a_morph_keeps_its_agents_while_the_rules_glide),
        gl_test(each_effect_costs_nothing_at_zero_and_starts_from_there_without_a_jump),
        gl_test(with_a_compiler_thread_a_cue_waits_for_its_shaders_and_the_next_scene_is_warm),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
