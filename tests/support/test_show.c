#include "support/test_show.h"

#include "base/maths.h"
#include "control/controls.h"
#include "control/mapping_file.h"
#include "io/midi/decode.h"
#include "scene/target.h"
#include "show/cue.h"
#include "show/message.h"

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

Show *empty_show(void) {
    return &instrument_create(test_nodes())->show;
}

Instrument *instrument_of(const Show *show) {
    return (Instrument *)((char *)show - offsetof(Instrument, show));
}

void free_show(Show *show) {
    instrument_destroy(instrument_of(show));
}

bool deliver(Show *show, const Message *message, Reason *reason) {
    Command command = {.time = show->tempo.time};
    bool ok = message_deliver(message, &show->addresses, &show->outlets, &command);
    *reason = command.note;
    return ok;
}

bool play_control(Show *show, const Control *control) {
    Instrument *instrument = instrument_of(show);
    return learn_hear(&instrument->learn, control) ||
           controls_play(&instrument->mappings, control, &(Command){.time = show->tempo.time});
}

bool send_foreign(Show *show, const Message *message) {
    Control control;
    return control_of_message(message, &control) && play_control(show, &control);
}

void send_event(Show *show, Event event) {
    instrument_begin_frame(instrument_of(show),
                           &(FrameInput){event.time, .events = &event, .event_count = 1});
}

Show *test_show(const char *scene, ...) {
    Show *show = empty_show();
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
    mappings_load(&instrument_of(show)->mappings, name, text_of(text), origin, &problems);
    assert_false(problems_report(&problems));
}

void set(Show *show, const char *address, const char *value) {
    Reason reason;
    if (!instrument_set(instrument_of(show), address, value, &reason)) {
        fail_msg("%s", reason.text);
    }
}

const char *refusal(Show *show, const char *address, const char *value) {
    static Reason reason;
    assert_false(instrument_set(instrument_of(show), address, value, &reason));
    return reason.text;
}

static void read_words(void *text, const Target *target) {
    *(const char **)text = knob_at(target->ref)->base.text;
}

const char *words(const Show *show, const char *address) {
    const char *text = NULL;
    assert_int_equal(address_walk(&show->addresses, address, read_words, (void *)&text), 1);
    return text;
}

static void read_both(void *context, const Target *target) {
    float *numbers = context;
    int part = target->ref.part == ALL_PARTS ? 0 : target->ref.part;
    numbers[0] = target_number(target, 0);
    numbers[1] = target->ref.knobs->effective[target->ref.index].part[part];
}

static float read_number(Show *show, const char *address, int which) {
    float numbers[2] = {0};
    assert_int_equal(address_walk(&show->addresses, address, read_both, numbers), 1);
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
        show_tick(show, show->tempo.time + 1.0 / TICKS_PER_SECOND, &audio, 0);
    }
}

void run_ticks(Show *show, int count) {
    run_ticks_hearing(show, count, FEATURE_LEVEL, 0);
}

void midi_from(Show *show, const char *device, int status, int first, int second) {
    Control control = {0};
    text_put(control.name, sizeof control.name, "%s", device);
    assert_true(midi_decode(status, first, second, &control));
    play_control(show, &control);
}

void midi(Show *show, int status, int first, int second) {
    midi_from(show, "Pad MIDI 1", status, first, second);
}
