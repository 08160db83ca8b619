// Lean programs and fused effects: they draw what the general ones do, in fewer passes.
#include "gpu/profiler.h"
#include "support/run.h"

enum { TICKS_TO_SETTLE = 62 };

static Instance *first_node(const Run *run) {
    const Scene *scene = deck_newest(&run->show->mixer.decks[0]);
    return renderer_instance(run->engine.renderer, scene->layers[0].chain.nodes);
}

// Draws the moment again, and gives the number of passes that the scene's nodes took.
static int redraw(Run *run, Frame *frame) {
    Profiler profiler = {.waits = true};
    profiler_begin_frame(&profiler);
    engine_draw(&run->engine, &run->output);
    profiler_end_frame(&profiler);
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame->bytes);
    int passes = 0;
    for (const PassCost *pass = profiler.passes; pass < profiler.passes + profiler.pass_count;
         pass++) {
        passes += pass->owner != NO_OWNER && !text_same(pass->name, "set-up") ? pass->runs : 0;
    }
    profiler_free(&profiler);
    return passes;
}

static Run settled(const char *chain) {
    char *scene = text_format("layers: {a: {chain: {%s}}}", chain);
    Run run = start(test_show(scene, NULL));
    free(scene);
    set(run.show, "/master/flash_limit", "off");
    play(&run, TICKS_TO_SETTLE);
    return run;
}

// Gives the passes that were saved.
static int assert_same_as_general(Run *run, Instance *head) {
    static Frame lean;
    static Frame general;
    assert_non_null(head->lean);
    int passes = redraw(run, &lean);
    instance_use_lean(head, NULL);
    int saved = redraw(run, &general) - passes;
    assert_true(light(&general) > 2);
    assert_true(difference(&lean, &general) < 0.1);
    return saved;
}

#define FOUR_EFFECTS                                                                               \
    "grade: {hue: 50, amount: 0.8}, vignette: {size: 0.2, grain: 0}, palette_map: {amount: 0.5}, " \
    "strobe: {mode: flash, duty: 0.9, amount: 0.3, color: '#20f'}"

TEST(each_painter_does_the_effects_after_it) {
    static const char *const CHAINS[] = {
        "physarum: {}, " FOUR_EFFECTS, "fluid: {rows: 32}, " FOUR_EFFECTS,
        "reaction: {rows: 64}, " FOUR_EFFECTS, "pattern: {}, " FOUR_EFFECTS,
        "pattern: {shape: scan}, luma_key: {}, grade: {}, vignette: {grain: 0}, palette_map: {}"};
    for (int i = 0; i < ARRAY_LENGTH(CHAINS); i++) {
        Run run = settled(CHAINS[i]);
        assert_int_equal(assert_same_as_general(&run, first_node(&run)), 4);
        stop(&run);
    }
}

TEST(so_does_each_plain_effect) {
    int heads = 0;
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(test_nodes(), i)); i++) {
        if (spec->kind == NODE_EFFECT && registry_class(spec)->fuses_effects) {
            char *chain = text_format(
                "solid: {color: '#f84', end_color: '#48f', gradient: linear}, head: {node: %s}, %s",
                spec->name,
                text_same(spec->name, "grade") ? "vignette: {grain: 0}" : "grade: {invert: 0.3}");
            Run run = settled(chain);
            const Chain *nodes = &deck_newest(&run.show->mixer.decks[0])->layers[0].chain;
            Instance *head = renderer_instance(run.engine.renderer, &nodes->nodes[1]);
            assert_int_equal(assert_same_as_general(&run, head), 1);
            stop(&run);
            free(chain);
            heads++;
        }
    }
    assert_true(heads >= 10);
}

TEST(points_are_drawn_before_the_effects) {
    Run run = settled("physarum: {look: both}, grade: {invert: 1}");
    assert_int_equal(assert_same_as_general(&run, first_node(&run)), 0);
    stop(&run);
}

static void place_amount(const Run *run, int node, float amount) {
    Knobs *knobs = &deck_newest(&run->show->mixer.decks[0])->layers[0].chain.nodes[node].knobs;
    knobs_place(knobs, param_find(knobs->table, "amount"), &(ParamValue){.part = {amount}});
}

TEST(an_effect_that_is_switched_off_leaves_at_once) {
    Run run = settled("pattern: {}, grade: {exposure: -4}");
    Frame dark = play(&run, 1);
    place_amount(&run, 1, 0);
    Frame bright = play(&run, 1);
    assert_true(light(&bright) > 2 * light(&dark));
    stop(&run);
}

TEST(a_users_effect_joins_only_where_that_changes_nothing) {
    static const struct {
        const char *name;
        int saved;
    } EFFECTS[] = {{"plain", 1}, {"own_output", 0}, {"global", 0}, {"loop", 0}, {"clash", 0}};
    for (int i = 0; i < ARRAY_LENGTH(EFFECTS); i++) {
        char *chain =
            text_format("pattern: {}, own: {node: tests/shaders/fusion/%s.fs}", EFFECTS[i].name);
        Run run = settled(chain);
        play(&run, TICKS_TO_SETTLE); // for a second try, after a clash of names
        assert_int_equal(assert_same_as_general(&run, first_node(&run)), EFFECTS[i].saved);
        stop(&run);
        free(chain);
    }
}

TEST(an_effect_that_comes_and_goes_is_not_compiled_each_time) {
    Run run = settled("pattern: {}, grade: {}, vignette: {grain: 0}");
    Instance *head = first_node(&run);
    place_amount(&run, 2, 0);
    play(&run, TICKS_TO_SETTLE);
    const CompiledClass *lean = head->lean;
    for (int press = 1; press <= 3; press++) {
        place_amount(&run, 2, (float)(press % 2));
        play(&run, 1);
        assert_ptr_equal(head->lean, lean);
    }
    assert_int_equal(assert_same_as_general(&run, head), 1);
    stop(&run);
}

TEST(a_live_show_with_no_compiling_thread_makes_none) {
    Run run = start(test_show("layers: {a: {chain: {pattern: {}}}}", NULL));
    engine_compile_ahead(&run.engine, (SecondContext){0});
    play(&run, TICKS_TO_SETTLE);
    assert_null(first_node(&run)->lean);
    stop(&run);
}

static bool has_resource(const Instance *instance, const char *name) {
    bool has = false;
    for (int i = 0; node_class_program(instance->node.class, i); i++) {
        Resources resources = instance->node.programs[i]->resources;
        for (int j = 0; j < resources.count; j++) {
            has |= text_same(resources.items[j].name, name);
        }
    }
    return has;
}

TEST(what_is_not_in_use_is_compiled_out_until_it_is) {
    Run run = settled("pattern: {}");
    Instance *instance = first_node(&run);
    assert_false(has_resource(instance, "bend_layer"));
    Frame before = play(&run, 0);

    set(run.show, "/deck/1/layer/a/pattern/shape", "rings");
    Frame after = play(&run, 1);
    assert_null(instance->lean);
    assert_true(has_resource(instance, "bend_layer"));
    assert_true(difference(&before, &after) > 5);

    play(&run, TICKS_TO_SETTLE);
    assert_same_as_general(&run, instance);
    play(&run, 1);
    const CompiledClass *second = instance->lean;
    set(run.show, "/deck/1/layer/a/pattern/shape", "grid"); // which is no longer a constant
    play(&run, 1);
    assert_ptr_equal(instance->lean, second);
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_painter_does_the_effects_after_it),
        gl_test(so_does_each_plain_effect),
        gl_test(points_are_drawn_before_the_effects),
        gl_test(an_effect_that_is_switched_off_leaves_at_once),
        gl_test(a_users_effect_joins_only_where_that_changes_nothing),
        gl_test(an_effect_that_comes_and_goes_is_not_compiled_each_time),
        gl_test(a_live_show_with_no_compiling_thread_makes_none),
        gl_test(what_is_not_in_use_is_compiled_out_until_it_is),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
