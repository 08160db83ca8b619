#include "live/inputs.h"

#include <string.h>

#include "base/file_type.h"
#include "base/log.h"
#include "base/open_problems.h"
#include "control/feedback.h"
#include "engine/picture_check.h"
#include "io/audio/listener.h"
#include "io/dmx/receiver.h"
#include "io/dmx/sender.h"
#include "io/link/link.h"
#include "io/mdns/announcer.h"
#include "io/midi/clock_output.h"
#include "io/midi/input.h"
#include "io/osc/server.h"
#include "io/panel/server.h"
#include "live/file_watcher.h"
#include "live/panel_feed.h"
#include "live/timeline_feed.h"
#include "show/settings.h"

// Room for a flood of 20,000 messages a second through a stall of three. Pages that a quiet show
// never touches cost nothing.
enum { MOST_WAITING_EVENTS = 65536 };

struct Inputs {
    Engine *engine;
    Instrument *instrument;
    Queue *queue;
    Event *taken;
    int taken_count;
    OscServer *osc;
    MidiInput *midi;
    ClockOutput *clock_output;
    Link *link;
    DmxReceiver *desks;
    DmxSender *lights;
    LightLevels levels[MOST_FIXTURE_PIXELS];
    Listener *listener;
    Soundtrack *soundtrack;
    char *audio_input; // as last chosen
    Watcher *watcher;
    PanelServer *panel;
    Announcer *announcer;
    PanelFeed feed;
    PictureCheck check;
    TimelineFeed timeline;
};

// A mistyped file name should fail as a file, and not as a missing device.
static bool names_file(const char *audio) {
    return file_type_of_name(audio) == FILE_TYPE_SOUND ||
           (file_exists(audio) && !text_same(audio, "none") && !text_same(audio, "monitor"));
}

bool inputs_prepare(const char *audio, ChannelMask channels, SoundFile **file, Reason *reason) {
    *file = NULL;
    if (audio && names_file(audio)) {
        *file = sound_file_open(audio, channels, true, reason);
        return *file != NULL;
    }
    return true;
}

static void start_watcher(Inputs *inputs, const TextList *operands, const ShaderSources *shaders) {
    Watcher *watcher = inputs->watcher;
    const Show *show = &inputs->instrument->show;
    const Mappings *mappings = &inputs->instrument->mappings;
    for (int i = 0; i < show->sets.known_count; i++) {
        watcher_add_text(watcher, show->sets.known[i].path, FILE_SET, show->sets.known[i].text);
    }
    for (int i = 0; i < show->sets.playing_count; i++) {
        watcher_add_file(watcher, show->sets.playing[i]->path, FILE_SET);
    }
    for (int i = 0; i < show->catalog.entry_count; i++) {
        const CatalogEntry *entry = &show->catalog.entries[i];
        if (!format_holds_shader(entry->path, entry->text.bytes) && !entry->is_gone) {
            watcher_add_file(watcher, entry->path,
                             entry->is_aside && path_is_media(entry->path) ? FILE_ASIDE
                                                                           : FILE_SCENE);
        }
        if (!entry->is_checked && !entry->is_gone && !path_is_media(entry->path)) {
            watcher_add_unread_scene(watcher, entry->path, entry->text);
        }
    }
    for (int i = 0; i < mappings->count; i++) {
        watcher_add_text(watcher, mappings->items[i].path, FILE_MAPPING, mappings->items[i].text);
    }
    if (!show->settings.is_broken) {
        watcher_add_text(watcher, show->settings.path, FILE_SETTINGS, show->settings.text);
    }
    for (int i = 0; i < shaders->count; i++) {
        watcher_add_file(watcher, shaders->files[i].path, FILE_SHADER);
    }
    for (int i = 0; i < operands->count; i++) {
        if (folder_exists(operands->items[i])) {
            watcher_add_set_folder(watcher, operands->items[i]);
        }
    }
    static const char *const USERS[] = {
        [FILE_SCENE] = "scenes",   [FILE_MAPPING] = "mappings", [FILE_SETTINGS] = "settings.yaml",
        [FILE_SHADER] = "shaders", [FILE_SET] = "sets",         [FILE_ASIDE] = "media"};
    for (int role = 0; role < ARRAY_LENGTH(USERS); role++) {
        if (!USERS[role]) {
            continue;
        }
        char *path = path_of_user(USERS[role]);
        (role == FILE_SETTINGS ? watcher_add_file : watcher_add_folder)(watcher, path,
                                                                        (FileRole)role);
        free(path);
    }
    watcher_start(watcher);
}

static void start_osc(Inputs *inputs, const InputsPlan *plan) {
    Reason reason;
    inputs->osc = osc_server_start(plan->osc_port, &plan->osc_allowed, inputs->queue, &reason);
    if (!inputs->osc) {
        log_line("OSC is off: %s", reason.text);
        open_problem_put("osc", "OSC is off", reason.text);
        return;
    }
    for (int i = 0; i < plan->osc_receivers.count; i++) {
        if (!osc_server_add_receiver(inputs->osc, plan->osc_receivers.items[i], &reason)) {
            log_line("--osc-out: %s", reason.text);
            open_problem_put("osc", "OSC out", reason.text);
        }
    }
    log_line("OSC: listening on UDP port %d, to %s", osc_server_port(inputs->osc),
             plan->osc_allowed.count ? "this machine and --osc-allow" : "this machine only");
}

static void start_panel(Inputs *inputs, const InputsPlan *plan) {
    Reason reason;
    inputs->panel = panel_server_start(
        (PanelPlan){plan->panel_port, plan->is_on_lan, inputs_osc_port(inputs), inputs->queue},
        &reason);
    if (!inputs->panel) {
        log_line("the panel is off: %s", reason.text);
        return;
    }
    inputs->feed = (PanelFeed){panel_server_mailbox(inputs->panel), .listener = inputs->listener};
    panel_server_print_links(inputs->panel);
    if (plan->opens_panel) {
        panel_server_open_page(inputs->panel);
    }
}

static void start_announcer(Inputs *inputs, const InputsPlan *plan) {
    bool is_osc_open = inputs->osc && osc_server_admits_other_machines(inputs->osc);
    inputs->announcer =
        announcer_start((OpenPorts){is_osc_open ? inputs_osc_port(inputs) : 0,
                                    plan->is_on_lan ? inputs_panel_port(inputs) : 0});
}

static void answer(void *inputs, const Answer *answer) {
    osc_server_answer(((Inputs *)inputs)->osc, answer);
}

static void publish(void *inputs, const Answer *news) {
    osc_server_publish(((Inputs *)inputs)->osc, news);
}

static void send_midi(void *inputs, const char *device, MidiBytes bytes) {
    midi_input_reply(((Inputs *)inputs)->midi, device, bytes);
}

static void reply(void *inputs, const Reply *reply) {
    panel_server_reply(((Inputs *)inputs)->panel, reply);
}

static void hand_to_saver(void *inputs, const Save *save) {
    saver_add(watcher_saver(((Inputs *)inputs)->watcher), save);
}

static void keep_sound(void *track, const float *samples, int frames, AudioFormat format) {
    soundtrack_hear(track, samples, frames, format);
}

static void start_sound(Inputs *inputs, const InputsPlan *plan, SoundFile *file) {
    const Show *show = &inputs->instrument->show;
    inputs->timeline = (TimelineFeed){
        show, inputs->queue, plan->audio && !file ? "" : plan->audio,
        .rocket = plan->rocket ? rocket_client_create(plan->rocket, inputs->queue) : NULL};
    inputs->audio_input = text_copy(listening_input(&show->listening));
    inputs->soundtrack = soundtrack_create(plan->audio_channels);
    MusicWish music = timeline_feed_music(&inputs->timeline, 0); // it stands still as yet
    inputs->listener = listener_start((ListenerPlan){plan->audio,
                                                     file,
                                                     inputs->audio_input,
                                                     music,
                                                     plan->audio_channels,
                                                     listening_settings(&show->listening),
                                                     {keep_sound, inputs->soundtrack}});
}

Inputs *inputs_start(const InputsPlan *plan, SoundFile *file, Engine *engine, Registry *registry) {
    Inputs *inputs = memory_zeroed(1, sizeof *inputs);
    inputs->engine = engine;
    inputs->instrument = engine->instrument;
    inputs->queue = queue_create(MOST_WAITING_EVENTS, sizeof(Event));
    inputs->taken = memory_zeroed(MOST_WAITING_EVENTS, sizeof(Event));
    inputs->watcher = watcher_create(inputs->queue, registry, plan->waiting_saves);
    start_watcher(inputs, &plan->operands, renderer_shader_sources(engine->renderer));
    start_osc(inputs, plan);
    inputs->midi = midi_input_start(inputs->queue);
    inputs->clock_output = clock_output_create();
    inputs->link = link_create(inputs->queue);
    inputs->desks = dmx_receiver_create(&plan->osc_allowed, inputs->queue);
    inputs->lights = dmx_sender_create(plan->lit);
    bool has_receivers = inputs->osc && plan->osc_receivers.count > 0;
    inputs->instrument->show.outlets =
        (Outlets){inputs, answer, has_receivers ? publish : NULL, reply, send_midi, hand_to_saver};
    start_sound(inputs, plan, file);
    start_panel(inputs, plan);
    start_announcer(inputs, plan);
    return inputs;
}

static void release_taken(Inputs *inputs) {
    for (int i = 0; i < inputs->taken_count; i++) {
        event_free(&inputs->taken[i]);
    }
}

static void take_events(Inputs *inputs) {
    release_taken(inputs);
    inputs->taken_count = queue_take(inputs->queue, inputs->taken, MOST_WAITING_EVENTS);
}

void inputs_stop(Inputs *inputs) {
    settings_save_now(&inputs->instrument->show.settings);
    feedback_leave_devices(&inputs->instrument->feedback);
    inputs->instrument->show.outlets = (Outlets){0};
    dmx_sender_destroy(inputs->lights);
    announcer_stop(inputs->announcer);
    panel_server_stop(inputs->panel);
    panel_feed_free(&inputs->feed);
    clock_output_destroy(inputs->clock_output);
    bool have_stopped = osc_server_stop(inputs->osc);
    have_stopped &= link_destroy(inputs->link);
    have_stopped &= rocket_client_destroy(inputs->timeline.rocket);
    have_stopped &= dmx_receiver_destroy(inputs->desks);
    have_stopped &= midi_input_stop(inputs->midi);
    have_stopped &= watcher_stop(inputs->watcher);
    have_stopped &= listener_stop(inputs->listener);
    take_events(inputs);
    release_taken(inputs);
    if (have_stopped) {
        queue_destroy(inputs->queue);
        soundtrack_destroy(inputs->soundtrack);
    }
    free(inputs->audio_input);
    free(inputs->taken);
    free(inputs);
}

Queue *inputs_events(const Inputs *inputs) {
    return inputs->queue;
}

Soundtrack *inputs_soundtrack(const Inputs *inputs) {
    return inputs->soundtrack;
}

int inputs_osc_port(const Inputs *inputs) {
    return inputs->osc ? osc_server_port(inputs->osc) : 0;
}

int inputs_panel_port(const Inputs *inputs) {
    return inputs->panel ? panel_server_port(inputs->panel) : 0;
}

void inputs_gather(Inputs *inputs, double start, FrameInput *input) {
    take_events(inputs);
    for (int i = 0; i < inputs->taken_count; i++) {
        inputs->taken[i].time -= start;
    }
    input->events = inputs->taken;
    input->event_count = inputs->taken_count;
    input->audio =
        listener_take(inputs->listener, listening_settings(&inputs->instrument->show.listening));
}

static void share_tempo(Inputs *inputs, double start) {
    const Tempo *tempo = &inputs->instrument->show.tempo;
    BeatLine clock = tempo_line(tempo);
    clock.time += start;
    link_wish(inputs->link,
              (LinkWish){knobs_base(&tempo->knobs, TEMPO_LINK) != 0, tempo->can_lead, clock});
    midi_input_ignore_clock(inputs->midi, tempo_clock_receiver(tempo));
    clock_output_follow(inputs->clock_output, tempo_clock_receiver(tempo), clock);
}

static void serve_dmx(Inputs *inputs) {
    const Instrument *instrument = inputs->instrument;
    const Stage *stage = &instrument->show.stage;
    dmx_receiver_follow(inputs->desks, &instrument->mappings, learn_is_armed(&instrument->learn));
    if (renderer_take_levels(inputs->engine->renderer, stage, inputs->levels) ||
        stage->fixture_count == 0) {
        dmx_sender_show(inputs->lights, stage, (const uint8_t *)inputs->levels);
    }
}

void inputs_follow_show(Inputs *inputs, double start, double time) {
    share_tempo(inputs, start);
    serve_dmx(inputs);
    timeline_feed_serve(&inputs->timeline, inputs->listener, start);
    for (int i = 0; i < inputs->taken_count; i++) {
        if (inputs->taken[i].kind == EVENT_SAVED) {
            saver_acknowledge(&inputs->taken[i].saved);
        }
    }
    const char *chosen = listening_input(&inputs->instrument->show.listening);
    if (strcmp(chosen, inputs->audio_input) != 0) {
        free(inputs->audio_input);
        inputs->audio_input = text_copy(chosen);
        listener_switch(inputs->listener, chosen);
    }
    feedback_send(&inputs->instrument->feedback, time);
    picture_check_watch(&inputs->check, inputs->engine, inputs->queue);
    if (inputs->panel) {
        panel_feed_serve(&inputs->feed, inputs->engine, time);
    }
}

void inputs_post_profile(Inputs *inputs, json_t *profile) {
    json_decref(inputs->feed.profile);
    inputs->feed.profile = profile;
}
