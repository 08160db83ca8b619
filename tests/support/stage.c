#include "support/stage.h"

#include "base/maths.h"
#include "control/controls.h"
#include "control/mapping_file.h"
#include "io/midi/decode.h"
#include "show/cue.h"
#include "show/message.h"
#include "show/target.h"

Registry *test_registry(void) {
    static Registry *registry;
    registry = registry ? registry : registry_create(NULL);
    return registry;
}

NodeSpecs test_nodes(void) {
    return registry_specs(test_registry());
}

FileText text_of(const char *text) {
    return (FileText){(char *)text, strlen(text)};
}

Show *stage(const char *scene, ...) {
    Show *show = show_create(test_nodes());
    show->catalog.own_folder = text_copy("mine");
    char path[] = "a.yaml";
    va_list more;
    va_start(more, scene);
    for (; scene; scene = va_arg(more, const char *), path[0]++) {
        catalog_add_to_set(&show->catalog, catalog_store(&show->catalog, path, text_of(scene)));
    }
    va_end(more);
    set(show, "/deck/1/scene", "a");
    return show;
}

void load_mapping(Show *show, const char *name, MappingOrigin origin, const char *text) {
    Problems problems = {0};
    show_load_mapping(show, name, text_of(text), origin, &problems);
    assert_false(problems_report(&problems));
}

static bool send(Show *show, const char *address, const char *value, Reason *reason) {
    Message message = {0};
    text_put(message.address, sizeof message.address, "%s", address);
    text_put(message.text, sizeof message.text, "%s", value);
    return show_message(show, &message, reason);
}

void set(Show *show, const char *address, const char *value) {
    Reason reason;
    if (!send(show, address, value, &reason)) {
        fail_msg("%s", reason.text);
    }
}

const char *refusal(Show *show, const char *address, const char *value) {
    static Reason reason;
    assert_false(send(show, address, value, &reason));
    return reason.text;
}

static void read_both(void *context, const Target *target) {
    float *numbers = context;
    int part = target->ref.part == ALL_PARTS ? 0 : target->ref.part;
    numbers[0] = target_number(target, 0);
    numbers[1] = target->ref.knobs->effective[target->ref.index].part[part];
}

static float read_number(Show *show, const char *address, int which) {
    float numbers[2] = {0};
    assert_int_equal(address_walk(show, address, read_both, numbers), 1);
    return numbers[which];
}

float base(Show *show, const char *address) {
    return read_number(show, address, 0);
}

float effective(Show *show, const char *address) {
    return read_number(show, address, 1);
}

void run_ticks_hearing(Show *show, int count, Feature feature, float value) {
    AudioFeatures audio = {0};
    audio.value[feature] = value;
    for (int i = 0; i < count; i++) {
        show_tick(show, show->tempo.time + 1.0 / TICKS_PER_SECOND, &audio);
    }
}

void run_ticks(Show *show, int count) {
    run_ticks_hearing(show, count, FEATURE_LEVEL, 0);
}

void midi_from(Show *show, const char *device, int status, int first, int second) {
    Control control = {0};
    text_put(control.name, sizeof control.name, "%s", device);
    assert_true(midi_decode(status, first, second, &control));
    show_control(show, &control);
}

void midi(Show *show, int status, int first, int second) {
    midi_from(show, "Pad MIDI 1", status, first, second);
}
