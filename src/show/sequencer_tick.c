#include "show/sequencer_tick.h"

#include "base/maths.h"

// A timeline that follows the clock may start this many beats late, and else waits for a bar.
static const double LATEST_START = 0.5;
// In beats; more than rounding.
static const double NEARLY = 1e-6;

static int opening_of(const Sequencer *sequencer, int deck) {
    const Sets *sets = sequencer->sets;
    const Catalog *catalog = sets->mixer->catalog;
    int entry = deck >= DECK_COUNT                    ? sets->top_entries[deck - DECK_COUNT]
                : deck == 0 && catalog->set_count > 0 ? catalog->set[0]
                                                      : NO_ENTRY;
    return entry < 0 ? NO_ENTRY : entry;
}

// A track of Rocket's takes the place of a written one to the same address.
static void assign_tracks(Sequencer *sequencer) {
    Timeline *rocket = sequencer_rocket_tracks(sequencer);
    Timeline *timelines[] = {sequencer_written_tracks(sequencer), rocket};
    for (int deck = 0; deck < ALL_DECKS; deck++) {
        sequencer->cues[deck].track = NULL;
        sequencer->cues[deck].opening = opening_of(sequencer, deck);
    }
    for (int i = 0; i < ARRAY_LENGTH(timelines); i++) {
        for (int j = 0; timelines[i] && j < timelines[i]->count; j++) {
            Track *track = &timelines[i]->tracks[j];
            int deck = sequence_cued_deck(track->address);
            track->is_muted = deck >= 0 || (!track->is_rocket && track->address &&
                                            rocket_find_track(rocket, track->address));
            if (deck >= 0) {
                sequencer->cues[deck].track = track;
                sequencer->cues[deck].rows_a_beat =
                    track->is_rocket ? sequencer_file(sequencer)->rows_a_beat : 1;
            }
        }
    }
}

static void follow_clock(Sequencer *sequencer, const Signals *signals) {
    double beats = signals->beat - signals->beat_before;
    if (!sequencer->has_moved) {
        double gap = signals->beat_before - sequencer_beat(sequencer);
        beats += signals->beat_before < 0 ? signals->beat_before
                                          : LATEST_START - modulo(LATEST_START - gap, BEATS_A_BAR);
    }
    sequencer->seconds += beats * 60 / sequencer->bpm;
}

// 0 unless it goes round. With an editor, there is always more to write.
static double lap_of(const Sequencer *sequencer) {
    bool loops = knobs_base(&sequencer->knobs, TIMELINE_END) == END_LOOP && !sequencer->has_editor;
    return loops ? sequencer_length(sequencer) : 0;
}

static bool go_round(Sequencer *sequencer) {
    double lap = lap_of(sequencer);
    double beat = sequencer_beat(sequencer) + NEARLY;
    if (lap == 0 || beat < lap || !sequencer_is_moving(sequencer)) {
        return false;
    }
    sequencer_seek(sequencer, sequencer_seconds_at(sequencer, fmax(fmod(beat, lap) - NEARLY, 0)));
    return true;
}

// One tick's way through the timeline.
typedef struct {
    double from;
    double to; // the beat that the picture is to show
    bool has_gone_round;
    bool has_cued;
} Stride;

static Stride advance(Sequencer *sequencer, double time, Signals *signals) {
    Stride stride = {.from = sequencer_beat(sequencer)};
    bool was_sought = sequencer->has_jumped;
    bool is_moving = sequencer_is_moving(sequencer);
    bool leads = sequencer_is_running(sequencer) && sequencer_leads_clock(sequencer);
    if (leads) {
        sequencer->seconds += is_moving ? time - sequencer->time : 0;
        stride.has_gone_round = go_round(sequencer);
        tempo_keep_to(sequencer->tempo, (BeatLine){sequencer->bpm, sequencer_beat(sequencer), time},
                      is_moving, sequencer->has_jumped, signals);
    } else {
        tempo_advance(sequencer->tempo, time, signals);
    }
    if (is_moving && !leads) {
        follow_clock(sequencer, signals);
        stride.has_gone_round = go_round(sequencer);
    }
    sequencer->time = time;
    sequencer->has_moved |= is_moving;
    stride.to = leads ? signals->beat : sequencer_beat(sequencer);
    if (stride.has_gone_round) { // a seek past the end passes no keys
        stride.from = was_sought ? stride.to : 0;
        stride.has_gone_round = !was_sought;
    }
    return stride;
}

// True if any deck has a new scene. In a pause, the simulations run on until they have formed.
static bool cue_decks(Sequencer *sequencer, CueMoment now) {
    Mixer *mixer = sequencer->sets->mixer;
    bool has_cued = false;
    for (int i = 0; i < ALL_DECKS; i++) {
        CueTrack *cues = &sequencer->cues[i];
        cues->state = sequencer->has_jumped ? CUES_JUMPED : cues->state;
        has_cued |= cue_track_tick(cues, &mixer->decks[i], now);
        sequencer->forming_ticks =
            cues->state == CUES_IN_STEP ? sequencer->forming_ticks : SEQUENCER_FORMING_TICKS;
    }
    sequencer->forming_ticks -= sequencer->forming_ticks > 0;
    mixer->channels.is_paused = now.is_paused && sequencer->forming_ticks == 0;
    return has_cued;
}

// What a track holds must reach a new scene too, so that a seek and straight play agree.
static void move_tracks(const Sequencer *sequencer, Timeline *timeline, Stride stride, int scale) {
    if (sequencer->has_jumped) {
        timeline_place(timeline, 0, stride.from * scale);
    }
    if (sequencer->has_jumped || stride.has_cued) {
        timeline_reassert(timeline);
    }
    timeline_move_to(timeline, stride.to * scale);
}

static void play_tracks(Sequencer *sequencer, Stride stride) {
    Timeline *written = sequencer_written_tracks(sequencer);
    Timeline *rocket = sequencer_rocket_tracks(sequencer);
    if (written) { // the sets' tick plays those with an address
        move_tracks(sequencer, written, stride, 1);
        timeline_set_within(written, true);
    }
    if (rocket) {
        move_tracks(sequencer, rocket, stride, sequencer_file(sequencer)->rows_a_beat);
        rocket->is_sharp = true;
        outside_tracks_tick(rocket, sequencer->sets->addresses, &sequencer->sets->mixer->commands);
    }
}

static void watch_end(Sequencer *sequencer, double beat, double length) {
    if (length > 0 && beat >= length && lap_of(sequencer) == 0 && !sequencer->has_editor &&
        sequencer_is_moving(sequencer)) {
        sequencer->has_ended = true;
        sequencer->seconds = sequencer_seconds_at(sequencer, length);
        knobs_set_number(&sequencer->knobs, TIMELINE_PLAYING, 0);
    }
}

static void show_place(Sequencer *sequencer, double length) {
    knobs_set_number(&sequencer->knobs, TIMELINE_POSITION,
                     length > 0 ? (float)(sequencer_beat(sequencer) / length) : 0);
    knobs_set_number(&sequencer->knobs, TIMELINE_LENGTH, (float)length);
    knobs_set_number(&sequencer->knobs, TIMELINE_BEAT, (float)sequencer_beat(sequencer));
    knobs_set_number(&sequencer->knobs, TIMELINE_SECONDS, (float)sequencer->seconds);
}

static void release_decks(Mixer *mixer) {
    mixer->channels.is_paused = false;
    for (Deck *deck = mixer->decks; deck < mixer->decks + ALL_DECKS; deck++) {
        Scene **slots[DECK_MOST_SHOWING + 1];
        deck->is_sequenced = false;
        for (int i = deck_living(deck, slots) - 1; i >= 0; i--) {
            (*slots[i])->has_scene_time = false;
        }
    }
}

void sequencer_tick(Sequencer *sequencer, double time, Signals *signals) {
    sequencer_follow_file(sequencer);
    release_decks(sequencer->sets->mixer);
    if (sequencer->has_new_tracks) {
        assign_tracks(sequencer);
    }
    Stride stride = advance(sequencer, time, signals);
    if (sequencer_is_running(sequencer)) {
        stride.has_cued = cue_decks(
            sequencer, (CueMoment){stride.to, signals->beat, signals->bpm, lap_of(sequencer),
                                   !sequencer_is_moving(sequencer), stride.has_gone_round});
    }
    play_tracks(sequencer, stride);
    sequencer->has_jumped = sequencer->has_new_tracks = false;
    double length = sequencer_length(sequencer);
    watch_end(sequencer, stride.to, length);
    show_place(sequencer, length);
}
