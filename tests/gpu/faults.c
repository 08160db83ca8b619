// Layers that turn NaN, and the governor's steps.
#include "base/open_problems.h"
#include "support/run.h"

static size_t problem_count(void) {
    json_t *problems = open_problems_describe();
    size_t count = json_array_size(problems);
    json_decref(problems);
    return count;
}

static const Node *only_node(Run *run, const char *layer) {
    const Scene *scene = deck_newest(&run->show->mixer.decks[0]);
    const Instance *instance =
        renderer_instance(run->engine.renderer, &scene_find_layer(scene, layer)->chain.nodes[0]);
    return instance ? &instance->node : NULL;
}

static void poison(const Node *node) {
    static const float SPOILT[4] = {NAN, NAN, NAN, NAN};
    StateBuffer state_buffers[MOST_STATE_BUFFERS] = {0};
    node->class->state_buffers(node, state_buffers);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    for (const StateBuffer *buffer = state_buffers; buffer < state_buffers + MOST_STATE_BUFFERS;
         buffer++) {
        if (buffer->agents) {
            glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->agents);
            glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32F, GL_RED, GL_FLOAT, SPOILT);
        } else if (buffer->field.id) {
            target_bind(&buffer->field);
            glClearBufferfv(GL_COLOR, 0, SPOILT);
        }
    }
}

// The least of the red bytes, and the mean of the green ones.
static void read_channels(const Frame *frame, int *least_red, double *green) {
    *least_red = 255;
    *green = 0;
    for (int i = 0; i < BYTES; i += 3) {
        *least_red = frame->bytes[i] < *least_red ? frame->bytes[i] : *least_red;
        *green += frame->bytes[i + 1] * 3.0 / BYTES;
    }
}

TEST(a_simulation_that_turns_nan_comes_back_and_the_layer_below_never_suffers) {
    static const char *const NODES[] = {
        "physarum: {count: 20000}", "fluid: ", "reaction: ", "swarm: {count: 1000}", "aquarium: "};
    for (int i = 0; i < ARRAY_LENGTH(NODES); i++) {
        char *text = text_format(
            "layers: {below: {" FLAT("#b00") "}, sick: {blend: add, chain: {%s}}}", NODES[i]);
        Run run = start(test_show(text, NULL));
        int least_red = 0;
        double healthy = 0;
        double green = 0;
        Frame frame = play(&run, 70);
        read_channels(&frame, &least_red, &healthy);
        poison(only_node(&run, "sick"));
        for (int step = 0; step < 14 || (green < healthy / 2 && step < 120); step++) {
            frame = play(&run, 10);
            read_channels(&frame, &least_red, &green);
            assert_between(least_red, 0x80, 255); // bright light above may pale it
        }
        print_message("%s %.1f, then %.1f\n", NODES[i], healthy, green);
        assert_between(green, healthy / 2, healthy * 2);
        assert_between(healthy, 1, 255);
        stop(&run);
        free(text);
    }
}

TEST(one_that_keeps_turning_nan_is_switched_off) {
    Run run =
        start(test_show("layers: {below: {" FLAT("#b00") "}, sick: {chain: {reaction: }}}", NULL));
    play(&run, 1);
    for (int tick = 0; tick < 600 && (only_node(&run, "sick") || tick % 60 < 30); tick++) {
        if (only_node(&run, "sick")) {
            poison(only_node(&run, "sick"));
        }
        engine_advance(&run.engine, &(FrameInput){run.time += 1 / 60.0, .ticks = 1});
    }
    Frame frame = play(&run, 120);
    assert_null(only_node(&run, "sick"));
    assert_between(frame.bytes[0], 0xb0, 255);
    assert_int_equal(problem_count(), 1);
    stop(&run);
    assert_int_equal(problem_count(), 0);
}

TEST(a_shader_that_draws_nan_spoils_neither_its_effects_nor_the_master) {
    Show *show = test_show("layers: {below: {" FLAT(
                               "#b00") "}, sick: {blend: add, chain: "
                                       "{p: {node: tests/shaders/poison.fs}, trails: , bloom: }}}",
                           NULL);
    set(show, "/master/effect/trails/amount", "0.5");
    Run run = start(show);
    for (int step = 0; step < 5; step++) {
        Frame frame = play(&run, 2);
        int least_red = 0;
        double green = 0;
        read_channels(&frame, &least_red, &green);
        assert_between(least_red, 0x80, 255);
    }
    stop(&run);
}

static Frame play_governed(Run *run, int ticks, int steps) {
    engine_advance(&run->engine,
                   &(FrameInput){run->time += ticks / 60.0, ticks, .quality_steps = steps});
    engine_draw(&run->engine, &run->output);
    Frame frame;
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

static double correlation(const Frame *first, const Frame *second) {
    double means[2] = {light(first), light(second)};
    double sums[3] = {0};
    for (int i = 0; i < BYTES; i++) {
        double apart[2] = {first->bytes[i] - means[0], second->bytes[i] - means[1]};
        sums[0] += apart[0] * apart[1];
        sums[1] += apart[0] * apart[0];
        sums[2] += apart[1] * apart[1];
    }
    return sums[0] / sqrt(sums[1] * sums[2]);
}

TEST(the_governors_steps_keep_the_look_and_the_living_state) {
    Run run = start(test_show(
        "layers: {m: {chain: {physarum: {count: 200000, palette: ['#000', '#fff']}}}}", NULL));
    run.engine.wanted = (Canvas){{480, 270}, 1};
    Frame young = play_governed(&run, 2, 0);
    Frame before = play_governed(&run, 150, 0);
    assert_between(correlation(&young, &before), -1, 0.5);
    for (int steps = 2; steps >= 0; steps -= 2) {
        Frame after = play_governed(&run, 2, steps);
        assert_int_equal(only_node(&run, "m")->canvas.size.height<270, steps> 0);
        assert_int_equal(only_node(&run, "m")->canvas.density<1, steps> 0);
        print_message("%.2f alike, light %.1f to %.1f\n", correlation(&before, &after),
                      light(&before), light(&after));
        assert_between(correlation(&before, &after), 0.8, 1);
        assert_near(light(&after) / light(&before), 1, 0.15);
        before = after;
    }
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_simulation_that_turns_nan_comes_back_and_the_layer_below_never_suffers),
        gl_test(one_that_keeps_turning_nan_is_switched_off),
        gl_test(a_shader_that_draws_nan_spoils_neither_its_effects_nor_the_master),
        gl_test(the_governors_steps_keep_the_look_and_the_living_state),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
