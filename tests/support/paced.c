#include "support/paced.h"

#include "support/test_show.h"

static void paint_hills(TestNode *tested) {
    Size size = tested->input.size;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            float height = 0.3f + 0.3f * sinf(0.3f * (float)x) * sinf(0.25f * (float)y);
            memcpy(tested->pixels[y * size.width + x], (float[]){height, height, height, 1},
                   sizeof(float[4]));
        }
    }
    texture_write(&tested->input, GL_FLOAT, tested->pixels);
}

TestNode *paced_node(const char *node, Size size, const char *settings) {
    Problems problems = {0};
    NodeSpecs nodes = test_nodes();
    const NodeSpec *spec = nodes.find(nodes.context, node, "tests/shaders/scene.yaml", &problems);
    assert_false(problems_report(&problems));
    assert_non_null(spec);
    TestNode *tested = test_node_of(spec, size, settings);
    paint_hills(tested);
    return tested;
}

double pictures_apart(float (*first)[4], float (*second)[4], int pixel_count) {
    double sum = 0;
    for (int i = 0; i < pixel_count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            sum += fabsf(sqrtf(fabsf(first[i][channel])) - sqrtf(fabsf(second[i][channel])));
        }
    }
    return 255 * sum / (3.0 * pixel_count);
}

double paced_frame(TestNode *tested, Pace *pace, float speed) {
    pace_tick(pace, speed);
    knobs_tick(&tested->knobs, true);
    if (speed > 0 && pace->steps == 0) {
        knobs_fire_again(&tested->knobs);
    }
    tested->signals.tick++;
    tested->instance->node.speed = speed;
    instance_tick(tested->instance, tested->knobs.effective, pace->steps);
    instance_draw(
        tested->instance, tested->knobs.effective,
        &(NodeFrame){&tested->input, &tested->output, .ticks_behind = pace_steps_behind(*pace, 0)});

    float(*before)[4] = tested->pixels;
    tested->pixels = memory_zeroed((size_t)tested->pixel_count, sizeof(float[4]));
    texture_read(&tested->output, GL_RGBA, GL_FLOAT, tested->pixels);
    double change = pictures_apart(tested->pixels, before, tested->pixel_count);
    free(before);
    return change;
}
