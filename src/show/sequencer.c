#include "show/sequencer.h"

#include <math.h>

#include "base/hash.h"
#include "base/log.h"

static const Param ROWS[] = {
    [TIMELINE_PLAYING] = {"playing", PARAM_BOOL, "off",
                          .help = "Off pauses the set's timeline, its music and its scenes"},
    [TIMELINE_BEAT] = {"beat", PARAM_FLOAT, "0", 0, 1e6f, .unit = "beats",
                       .help = "Where it is; setting it seeks"},
    [TIMELINE_SECONDS] = {"seconds", PARAM_FLOAT, "0", 0, 1e6f, .unit = "s",
                          .help = "The same, as a time in the music"},
    [TIMELINE_POSITION] = {"position", PARAM_FLOAT, "0",
                           .help = "The same, as a share of its length, for a fader"},
    [TIMELINE_END] = {"end", PARAM_CHOICE, "quit", .choices = SEQUENCE_ENDS, .flags = PARAM_LOCAL,
                      .help = "What happens at its end; a set that was switched to never quits"},
    [TIMELINE_LENGTH] = {"length", PARAM_FLOAT, "0", 0, 1e6f, .unit = "beats",
                         .flags = PARAM_READ_ONLY, .help = "0 if there is no timeline, or no end"},
    [TIMELINE_EDITOR] = {"editor", PARAM_BOOL, "off", .flags = PARAM_READ_ONLY,
                         .help = "A Rocket editor is connected"},
};

static const double DEFAULT_BPM = 120;

static SetFile *timed_file(const Sequencer *sequencer) {
    SetFile *file = sets_show_file(sequencer->sets);
    return file && file->sequence.is_there ? file : NULL;
}

const SequenceFile *sequencer_file(const Sequencer *sequencer) {
    static const SequenceFile NONE = {.rows_a_beat = DEFAULT_ROWS_A_BEAT};
    const SetFile *file = timed_file(sequencer);
    return file ? &file->sequence : &NONE;
}

Timeline *sequencer_written_tracks(const Sequencer *sequencer) {
    SetFile *file = timed_file(sequencer);
    return file ? &file->routes->timeline : NULL;
}

Timeline *sequencer_rocket_tracks(const Sequencer *sequencer) {
    SetFile *file = timed_file(sequencer);
    return sequencer->has_editor ? (Timeline *)&sequencer->edited
           : file                ? &file->sequence.rocket
                                 : NULL;
}

bool sequencer_is_running(const Sequencer *sequencer) {
    return (timed_file(sequencer) || sequencer->has_editor) && !sequencer->has_ended;
}

bool sequencer_is_moving(const Sequencer *sequencer) {
    return sequencer_is_running(sequencer) && (sequencer->is_ready || !sequencer->is_live) &&
           knobs_base(&sequencer->knobs, TIMELINE_PLAYING) != 0;
}

bool sequencer_wants_to_quit(const Sequencer *sequencer) {
    return sequencer->has_ended && !sequencer->sets->was_switched &&
           knobs_base(&sequencer->knobs, TIMELINE_END) == END_QUIT;
}

bool sequencer_leads_clock(const Sequencer *sequencer) {
    const SequenceFile *file = sequencer_file(sequencer);
    return !sequencer->follows_clock && (file->music || file->bpm > 0 || file->rocket.count > 0 ||
                                         sequencer->music_seconds > 0 || sequencer->has_editor);
}

double sequencer_seconds_at(const Sequencer *sequencer, double beat) {
    return sequencer->first_beat + beat * 60 / sequencer->bpm;
}

static double beat_at(const Sequencer *sequencer, double seconds) {
    return (seconds - sequencer->first_beat) * sequencer->bpm / 60;
}

double sequencer_beat(const Sequencer *sequencer) {
    return beat_at(sequencer, sequencer->seconds);
}

// Infinite if a track loops.
static double last_key(const Timeline *timeline) {
    double last = 0;
    for (int i = 0; timeline && i < timeline->count; i++) {
        const Track *track = &timeline->tracks[i];
        last = fmax(last, track->loop > 0 ? INFINITY : track->keys[track->key_count - 1].beat);
    }
    return last;
}

static double length_in_beats(const Sequencer *sequencer) {
    const SequenceFile *file = sequencer_file(sequencer);
    if (file->length > 0) {
        return file->length;
    }
    double keys = fmax(last_key(sequencer_written_tracks(sequencer)),
                       last_key(sequencer_rocket_tracks(sequencer)) / file->rows_a_beat);
    double music = sequencer->music_seconds > 0 ? beat_at(sequencer, sequencer->music_seconds) : 0;
    return fmax(isinf(keys) ? 0 : keys, music);
}

double sequencer_length(const Sequencer *sequencer) {
    return timed_file(sequencer) ? length_in_beats(sequencer) : 0;
}

double sequencer_end_seconds(const Sequencer *sequencer) {
    double length = sequencer_length(sequencer);
    return length > 0 ? sequencer_seconds_at(sequencer, length) : 0;
}

static void mark_jump(Sequencer *sequencer) {
    sequencer->has_jumped = true;
    sequencer->forming_ticks = SEQUENCER_FORMING_TICKS;
}

void sequencer_seek(Sequencer *sequencer, double seconds) {
    sequencer->seconds = seconds;
    sequencer->has_ended = false;
    mark_jump(sequencer);
}

// A tempo that the command line gives comes before the file's.
static void choose_tempo(Sequencer *sequencer) {
    double own = sequencer_file(sequencer)->bpm;
    bool is_hands =
        !tempo_follows_audio(sequencer->tempo) && (own == 0 || !sequencer->sets->mixer->has_ticked);
    sequencer->bpm = is_hands  ? knobs_base(&sequencer->tempo->knobs, TEMPO_BPM)
                     : own > 0 ? own
                               : DEFAULT_BPM;
}

static void begin_anew(Sequencer *sequencer) {
    sequencer->loads = sequencer->sets->loads;
    sequencer->has_moved = sequencer->is_ready = false;
    sequencer->music_seconds = 0;
    knobs_set_number(&sequencer->knobs, TIMELINE_PLAYING, timed_file(sequencer) ? 1 : 0);
    sequencer->has_new_tracks = true;
    sequencer_seek(sequencer, 0);
    choose_tempo(sequencer);
}

// Only what a save has changed overrules a hand or a flag.
static void take_reading(Sequencer *sequencer, SequenceFile *file) {
    uint32_t music = hash_text(file->music ? file->music : "");
    ParamValue end = {.part = {(float)file->end}};
    file->is_taken = sequencer->has_new_tracks = true;
    sequencer->is_ready &= music == sequencer->music;
    sequencer->music = music;
    sequencer->readings++;
    if (file->lacks_rocket_file && !sequencer->has_editor) {
        log_line("there is no file %s yet, so no saved tracks of Rocket's play", file->rocket_path);
    }
    if (file->bpm != sequencer->file_bpm) {
        choose_tempo(sequencer);
    }
    if (file->first_beat != sequencer->file_first_beat) {
        sequencer->first_beat = file->first_beat;
    }
    if (sequencer->knobs.knob[TIMELINE_END].saved.part[0] != end.part[0]) {
        knobs_load(&sequencer->knobs, TIMELINE_END, &end);
    }
    sequencer->file_bpm = file->bpm;
    sequencer->file_first_beat = file->first_beat;
    mark_jump(sequencer);
}

void sequencer_follow_file(Sequencer *sequencer) {
    SetFile *file = timed_file(sequencer);
    if (sequencer->loads != sequencer->sets->loads || (file && !sequencer->had_file)) {
        begin_anew(sequencer);
    }
    sequencer->has_new_tracks |= sequencer->had_file && !file;
    sequencer->had_file = file != NULL;
    if (file && !file->sequence.is_taken) {
        take_reading(sequencer, &file->sequence);
    }
    if (!sequencer->sets->mixer->has_ticked) {
        choose_tempo(sequencer);
    }
}

void sequencer_start(Sequencer *sequencer, double music_seconds) {
    sequencer_follow_file(sequencer);
    if (!sequencer->is_ready) {
        sequencer->is_ready = true;
        sequencer->music_seconds = music_seconds;
        sequencer->has_jumped = true;
    }
}

static void welcome_editor(Sequencer *sequencer) {
    if (!sequencer_is_running(sequencer)) {
        choose_tempo(sequencer);
    }
    timeline_free(&sequencer->edited);
    sequencer->edited = (Timeline){0};
    sequencer->has_editor = sequencer->has_new_tracks = true;
    sequencer_seek(sequencer, sequencer->seconds);
}

static void edit_key(Sequencer *sequencer, const RocketMessage *message) {
    Reason reason;
    if (message->kind == ROCKET_DELETE_KEY) {
        rocket_delete_key(&sequencer->edited, message->address, message->key.row);
    } else if (!rocket_set_key(&sequencer->edited, message->address, message->key, &reason)) {
        log_limited("Rocket: %s", reason.text);
    }
    sequencer->has_new_tracks = true;
    mark_jump(sequencer);
}

void sequencer_hear_rocket(Sequencer *sequencer, const RocketMessage *message) {
    sequencer_follow_file(sequencer);
    double beat = (double)message->key.row / sequencer_file(sequencer)->rows_a_beat;
    switch (message->kind) {
    case ROCKET_CAME:
        welcome_editor(sequencer);
        knobs_set_number(&sequencer->knobs, TIMELINE_EDITOR, 1);
        break;
    case ROCKET_LEFT:
        knobs_set_number(&sequencer->knobs, TIMELINE_EDITOR, 0);
        break;
    case ROCKET_SET_KEY:
    case ROCKET_DELETE_KEY:
        edit_key(sequencer, message);
        break;
    case ROCKET_SET_ROW:
        sequencer_seek(sequencer, sequencer_seconds_at(sequencer, beat));
        break;
    case ROCKET_PAUSE:
    case ROCKET_PLAY:
        knobs_set_number(&sequencer->knobs, TIMELINE_PLAYING, message->kind == ROCKET_PLAY ? 1 : 0);
        break;
    }
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Sequencer *sequencer = target->context;
    int row = target->ref.index;
    sequencer_follow_file(sequencer);
    if (!timed_file(sequencer) && !sequencer->has_editor) {
        return refuse(&command->note, "the set has no timeline");
    }
    knobs_set(&sequencer->knobs, row, value);
    double number = knobs_base(&sequencer->knobs, row);
    if (row == TIMELINE_BEAT || row == TIMELINE_SECONDS) {
        sequencer_seek(sequencer,
                       row == TIMELINE_BEAT ? sequencer_seconds_at(sequencer, number) : number);
    } else if (row == TIMELINE_POSITION) { // a fader at its top must not end the show
        double last = fmax(length_in_beats(sequencer) - 1, 0);
        sequencer_seek(sequencer, sequencer_seconds_at(
                                      sequencer, fmin(number * length_in_beats(sequencer), last)));
    } else if (row == TIMELINE_PLAYING && number != 0 && sequencer->has_ended) {
        sequencer_seek(sequencer, 0);
    }
    return true;
}

void sequencer_init(Sequencer *sequencer, Sets *sets, Tempo *tempo, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY | PARAM_TRANSIENT | PARAM_FOR_HANDS,
                                        .apply = apply};
    *sequencer = (Sequencer){sets, tempo, .bpm = DEFAULT_BPM};
    addresses_add(addresses,
                  (Group){"timeline", &sequencer->knobs, &BEHAVIOUR, .context = sequencer},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void sequencer_free(Sequencer *sequencer) {
    timeline_free(&sequencer->edited);
}
