#include "engine/instrument.h"

#include <string.h>

#include "base/log.h"
#include "control/controls.h"
#include "edit/scene_edits.h"
#include "engine/file_events.h"
#include "show/blame.h"
#include "show/message.h"

static void follow_rename(void *history, const char *old_name, const char *new_name) {
    mapping_history_rename_scene(history, old_name, new_name);
}

// Addresses are listed in this order.
Instrument *instrument_create(NodeSpecs nodes) {
    Instrument *instrument = memory_zeroed(1, sizeof *instrument);
    Show *show = &instrument->show;
    Addresses *addresses = &show->addresses;
    show_init(show, nodes);
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_tools_init(&instrument->tools[i], &show->mixer.decks[i], show);
        scene_edits_init(&instrument->edits[i], &show->mixer.decks[i]);
    }
    instrument->mappings = (Mappings){addresses, .nodes = nodes};
    requests_add_record(&instrument->requests, addresses);
    learn_init(&instrument->learn, &instrument->mappings, &show->outlets, addresses);
    feedback_init(&instrument->feedback, &instrument->mappings, &show->outlets, addresses);
    library_commands_init(&instrument->library,
                          (FileHistory){show, .on_scene_renamed = follow_rename,
                                        .context = &instrument->learn.history});
    status_init(&instrument->status, addresses);
    requests_add_app(&instrument->requests, addresses);
    return instrument;
}

void instrument_destroy(Instrument *instrument) {
    show_free(&instrument->show);
    file_history_free(&instrument->library.history);
    learn_free(&instrument->learn);
    feedback_free(&instrument->feedback);
    mappings_free(&instrument->mappings);
    free(instrument);
}

// A device is announced again if some of its messages were lost, or one of its name comes or goes.
static void welcome_device(Instrument *instrument, const char *device) {
    Mappings *mappings = &instrument->mappings;
    if (!text_list_has(&mappings->devices, device)) {
        const Mapping *mapping = mappings_for_device(mappings, device);
        log_line("MIDI: %s plays through %s", device, mapping ? mapping->path : "no mapping");
        text_list_add(&mappings->devices, text_copy(device));
    }
    controls_release_device(mappings, device);
    feedback_greet_device(&instrument->feedback, device);
}

static bool play_control(Instrument *instrument, const Control *control, Command *command) {
    return learn_hear(&instrument->learn, control) ||
           controls_play(&instrument->mappings, control, command);
}

static void play_message(Instrument *instrument, const Message *message, Command *command) {
    Show *show = &instrument->show;
    Control control;
    bool is_mapped = message->is_remote && control_of_message(message, &control) &&
                     play_control(instrument, &control, command);
    if (!is_mapped && !message_deliver(message, &show->addresses, &show->outlets, command)) {
        command->failure = command->note;
    }
}

// What the panel and the mouse send would crowd out the rest, unless it fails.
static void play(Instrument *instrument, const Event *event) {
    bool is_message = event->kind == EVENT_MESSAGE;
    Command command = {event->time, .ticket = is_message ? event->message.ticket : (Ticket){0}};
    bool is_bound = true;
    if (is_message) {
        play_message(instrument, &event->message, &command);
    } else {
        is_bound = play_control(instrument, &event->control, &command);
    }
    bool has_failed = command.failure.text[0];
    if (has_failed) {
        log_limited("ignored: %s", command.failure.text);
        command.note = command.failure;
    }
    if (has_failed || !is_message || event->message.is_remote) {
        activity_note(&instrument->activity, event,
                      is_bound ? command.failure.text : "no mapping binds it");
    }
    outlets_reply(&instrument->show.outlets, &command, !has_failed);
}

static void handle(Instrument *instrument, const Event *event) {
    switch (event->kind) {
    case EVENT_MESSAGE:
    case EVENT_CONTROL:
        play(instrument, event);
        break;
    case EVENT_PLUGGED:
        welcome_device(instrument, event->control.name);
        break;
    case EVENT_UNPLUGGED:
        controls_release_device(&instrument->mappings, event->control.name);
        text_list_remove(&instrument->mappings.devices, event->control.name);
        log_line("MIDI: %s is gone", event->control.name);
        break;
    case EVENT_DESK_GONE:
        controls_release_device(&instrument->mappings, event->control.name);
        log_limited("DMX: no desk is sending %s any more", event->control.name);
        break;
    case EVENT_CLOCK:
        midi_clock_hear(&instrument->show.tempo.midi, event->clock, event->time);
        break;
    case EVENT_LINK:
        link_session_hear(&instrument->show.tempo.link, event->link, event->time);
        break;
    case EVENT_MUSIC_READY:
        sequencer_start(&instrument->show.sequencer, event->music_seconds);
        break;
    case EVENT_ROCKET:
        sequencer_hear_rocket(&instrument->show.sequencer, &event->rocket);
        break;
    case EVENT_VERDICT:
        deck_tools_hear_verdict(&instrument->tools[event->verdict.deck], &event->verdict);
        break;
    case EVENT_TOO_SLOW:
        blame_slow_work(&instrument->show.mixer, event->slow);
        break;
    case EVENT_FILE:
        file_events_hear_change(&instrument->show, &instrument->mappings, &event->file);
        break;
    case EVENT_SAVED:
        file_events_hear_saved(&instrument->show, &instrument->learn, instrument->tools,
                               &event->saved);
        break;
    }
}

void instrument_begin_frame(Instrument *instrument, const FrameInput *input) {
    Show *show = &instrument->show;
    status_read(&instrument->status, input, show->frames++);
    requests_read(&instrument->requests, input->recording);
    listening_hear(&show->listening, &input->audio, input->ticks);
    memcpy(show->date, input->date, sizeof show->date);
    for (int i = 0; i < input->event_count; i++) {
        handle(instrument, &input->events[i]);
    }
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_tools_follow(&instrument->tools[i], input->event_count > 0);
    }
    knobs_set_number(&instrument->status, STATUS_SELECTED, (float)show->mixer.selected + 1);
    tempo_listen(&show->tempo, &input->audio, input->time);
}

bool instrument_set(Instrument *instrument, const char *address, const char *value,
                    Reason *reason) {
    Message message = {.text = value};
    Command command = {0};
    if (!text_put(message.address, sizeof message.address, "%s", address)) {
        return refuse(reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    }
    bool ok =
        message_deliver(&message, &instrument->show.addresses, &instrument->show.outlets, &command);
    if (command.failure.text[0]) {
        log_limited("ignored: %s", command.failure.text);
    }
    *reason = command.note;
    return ok;
}
