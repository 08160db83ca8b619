#include "show/tempo.h"

#include <string.h>

#include "base/maths.h"

enum { LEAD_AUTO, LEAD_AUDIO, LEAD_MIDI, LEAD_MANUAL, LEAD_LINK };
static const ParamChoice SOURCES[] = {
    {.name = "auto"},
    {.name = "audio"},
    {.name = "midi"},
    {.name = "manual"},
    {.name = "link", .is_off_travel = true},
    {0},
};

static const Param ROWS[] = {
    [TEMPO_BPM] = {"bpm", PARAM_FLOAT, "120", 20, 300, .unit = "BPM",
                   .help = "The tempo; setting it makes the source manual"},
    [TEMPO_SOURCE] =
        {"source", PARAM_CHOICE, "auto", .choices = SOURCES,
         .help = "What leads the clock; auto is Link's peers, else MIDI clock, else the audio"},
    [TEMPO_TAP] = {"tap", PARAM_TRIGGER, .help = "Tap on the beat; it makes the source manual"},
    [TEMPO_DOWNBEAT] = {"downbeat", PARAM_TRIGGER,
                        .help = "The nearest beat is the first of a bar and of a phrase"},
    [TEMPO_HALVE] = {"halve", PARAM_TRIGGER, .help = "Half the tempo, still following the source"},
    [TEMPO_DOUBLE] = {"double", PARAM_TRIGGER,
                      .help = "Twice the tempo, still following the source"},
    [TEMPO_NUDGE_FORWARD] = {"nudge_forward", PARAM_TRIGGER, .help = "Beats come 1/32 beat sooner"},
    [TEMPO_NUDGE_BACK] = {"nudge_back", PARAM_TRIGGER, .help = "Beats come 1/32 beat later"},
    [TEMPO_OFFSET] = {"offset", PARAM_FLOAT, "0", -200, 200, .unit = "ms",
                      .help = "Draws beats this much early, for a projector's lag"},
    [TEMPO_CONFIDENCE] = {"confidence", PARAM_FLOAT, "0", .flags = PARAM_READ_ONLY,
                          .help = "How clear the beat in the audio is"},
    [TEMPO_BEAT] = {"beat", PARAM_INT, "1", 1, BEATS_A_BAR, .flags = PARAM_READ_ONLY,
                    .help = "The beat of the bar"},
    [TEMPO_BAR] = {"bar", PARAM_INT, "1", 1, 32, .flags = PARAM_READ_ONLY,
                   .help = "The bar of the phrase"},
    [TEMPO_PHRASE_BARS] = {"phrase_bars", PARAM_INT, "8", 8, 32, CURVE_LOG, "bars",
                           .help = "How long a phrase is: the nearest of 8, 16 and 32 bars"},
    [TEMPO_MIN_BPM] = {"min_bpm", PARAM_FLOAT, "60", 60, 200, .unit = "BPM",
                       .help = "The slowest tempo to hear in the audio"},
    [TEMPO_MAX_BPM] = {"max_bpm", PARAM_FLOAT, "200", 60, 200, .unit = "BPM",
                       .help = "The fastest tempo to hear in the audio"},
    [TEMPO_LINK] = {"link", PARAM_BOOL, "off", .flags = PARAM_FOR_HANDS,
                    .help = "Join Ableton Link; with the source audio, midi or manual, lead it"},
    [TEMPO_PEERS] = {"peers", PARAM_INT, "0", 0, 999, .flags = PARAM_READ_ONLY,
                     .help = "How many others are in the Link session"},
    [TEMPO_MIDI_CLOCK] = {"midi_clock", PARAM_TEXT, .flags = PARAM_FOR_HANDS | PARAM_VERBATIM,
                          .help = "The device to send MIDI clock to, or the start of its name"},
};

static const double NUDGE_BEATS = 1.0 / 32;
static const double LONGEST_TAP_GAP = 2;
static const double SHORTEST_TAP_GAP = 0.1; // anything closer is a bouncing button
// A gap this far from the run's mean starts a new run.
static const double TAP_TOLERANCE = 0.3;
static const double MOST_CORRECTION = 0.5; // as a share of the speed
static const double NEARLY = 1e-7;         // so that a beat on a tick is not missed by rounding
static const double LATEST_START = 0.3;    // so that timelines count from beat 0
// After this much silence the next track has bars of its own.
static const double SECONDS_BETWEEN_TRACKS = 10;

static double beats_per_second(const Tempo *tempo) {
    return knobs_base(&tempo->knobs, TEMPO_BPM) / 60.0;
}

// In the room, and so without the offset.
static double beat_at(const Tempo *tempo, double time) {
    return tempo->beat - tempo->lead + (time - tempo->time) * beats_per_second(tempo);
}

static double wanted_lead(const Tempo *tempo) {
    double seconds = knobs_base(&tempo->knobs, TEMPO_OFFSET) / 1000.0 - tempo->delay;
    return seconds * beats_per_second(tempo);
}

static double mean_gap(const Tempo *tempo) {
    return (tempo->taps[tempo->tap_count - 1] - tempo->taps[0]) / (tempo->tap_count - 1);
}

static void tap(Tempo *tempo, double time) {
    double gap = tempo->tap_count ? time - tempo->taps[tempo->tap_count - 1] : INFINITY;
    if (gap < SHORTEST_TAP_GAP) {
        return;
    }
    bool is_out_of_step = tempo->tap_count > 1 && fabs(gap / mean_gap(tempo) - 1) > TAP_TOLERANCE;
    if (gap > LONGEST_TAP_GAP || is_out_of_step) {
        tempo->tap_count = 0;
    } else if (tempo->tap_count == TEMPO_MOST_TAPS) {
        memmove(tempo->taps, tempo->taps + 1, (size_t)--tempo->tap_count * sizeof(double));
    }
    tempo->taps[tempo->tap_count++] = time;
    if (tempo->tap_count > 1) {
        knobs_set_number(&tempo->knobs, TEMPO_BPM, (float)(60 / mean_gap(tempo)));
    }
    tempo->beats_behind = -remainder(beat_at(tempo, time), 1);
}

// Skips whole beats, forwards, until the clock agrees with `beat` about the bar.
static void align_bar(Tempo *tempo, double beat, double time) {
    tempo->beat += modulo(round(beat - beat_at(tempo, time) - tempo->beats_behind), BEATS_A_BAR);
}

// A phrase began on the bar line nearest to `beats_ago`.
static void align_phrase(Tempo *tempo, double beats_ago, double time) {
    double start = beat_at(tempo, time) + tempo->beats_behind - beats_ago;
    tempo->phrase_origin = modulo(BEATS_A_BAR * round(start / BEATS_A_BAR), BEATS_A_CYCLE);
}

static void multiply(Tempo *tempo, double factor) {
    double bpm = knobs_base(&tempo->knobs, TEMPO_BPM) * factor;
    if (bpm >= ROWS[TEMPO_BPM].min && bpm <= ROWS[TEMPO_BPM].max) {
        tempo->ratio *= factor;
        knobs_set_number(&tempo->knobs, TEMPO_BPM, (float)bpm);
    }
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Tempo *tempo = target->context;
    int index = target->ref.index;
    double time = command->time;
    float source_before = knobs_base(&tempo->knobs, TEMPO_SOURCE);
    if (ROWS[index].type != PARAM_TRIGGER) {
        knobs_set(&tempo->knobs, index, value);
    }
    if (index == TEMPO_BPM || index == TEMPO_TAP) {
        knobs_set_number(&tempo->knobs, TEMPO_SOURCE, LEAD_MANUAL);
        tempo->has_tempo = true;
    }
    // A scene's timeline may neither put the machine on the network, nor have it lead there.
    if (index == TEMPO_BPM || index == TEMPO_TAP || index == TEMPO_SOURCE) {
        bool is_another = knobs_base(&tempo->knobs, TEMPO_SOURCE) != source_before;
        tempo->has_scenes_source =
            command->is_automatic && (is_another || tempo->has_scenes_source);
    }
    if (index == TEMPO_SOURCE && value->part[0] == LEAD_LINK && !command->is_automatic) {
        knobs_set_number(&tempo->knobs, TEMPO_LINK, 1);
    }
    if (index == TEMPO_TAP) {
        tap(tempo, time);
    } else if (index == TEMPO_SOURCE) {
        tempo->ratio = 1;
        tempo->nudged = 0;
        tempo->has_hands_bars = false;
        tempo->has_drops_phrases = false;
    } else if (index == TEMPO_DOWNBEAT) {
        align_bar(tempo, 0, time);
        align_phrase(tempo, 0, time);
        tempo->has_hands_bars = true;
        tempo->heard_at = INFINITY; // it may be pressed in the silence before a track
    } else if (index == TEMPO_PHRASE_BARS) {
        knobs_set_number(&tempo->knobs, index,
                         exp2f(roundf(log2f(knobs_base(&tempo->knobs, index)))));
    } else if (index == TEMPO_HALVE || index == TEMPO_DOUBLE) {
        multiply(tempo, index == TEMPO_HALVE ? 0.5 : 2);
    } else if (index == TEMPO_NUDGE_FORWARD || index == TEMPO_NUDGE_BACK) {
        double beats = index == TEMPO_NUDGE_FORWARD ? NUDGE_BEATS : -NUDGE_BEATS;
        tempo->nudged += beats;
        tempo->beats_behind += beats;
    }
    return true;
}

static Lamp lamp(const Target *target, const char *value) {
    (void)value;
    Lamp beat = fraction(((const Tempo *)target->context)->beat) < 0.25 ? LAMP_ON : LAMP_OFF;
    return target->ref.index == TEMPO_TAP ? beat : LAMP_BY_VALUE;
}

void tempo_init(Tempo *tempo, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY, .apply = apply, .lamp = lamp};
    *tempo = (Tempo){.ratio = 1, .last_phrase = -INFINITY};
    addresses_add(addresses, (Group){"tempo", &tempo->knobs, &BEHAVIOUR, .context = tempo},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void tempo_start(Tempo *tempo, double beat, double delay, bool has_hands_bars) {
    tempo->delay = delay;
    tempo->lead = fmin(wanted_lead(tempo), LATEST_START - beat);
    tempo->beat = beat + tempo->lead + NEARLY;
    tempo->has_hands_bars |= has_hands_bars;
    tempo->heard_at = INFINITY;
}

bool tempo_follows_audio(const Tempo *tempo) {
    int source = (int)knobs_base(&tempo->knobs, TEMPO_SOURCE);
    return source == LEAD_AUTO || source == LEAD_AUDIO;
}

TempoRange tempo_range(const Tempo *tempo) {
    float one = knobs_base(&tempo->knobs, TEMPO_MIN_BPM);
    float other = knobs_base(&tempo->knobs, TEMPO_MAX_BPM);
    return (TempoRange){fminf(one, other), fmaxf(one, other)};
}

static void follow(Tempo *tempo, ClockReading leader, double time) {
    knobs_set_number(&tempo->knobs, TEMPO_BPM, (float)(leader.bpm * tempo->ratio));
    tempo->has_tempo = true;
    double wanted = leader.beat * tempo->ratio + tempo->nudged;
    // At half speed, any of the leader's beats may be ours.
    tempo->beats_behind = remainder(wanted - beat_at(tempo, time), fmin(tempo->ratio, 1));
}

// A hand that has halved or doubled the tempo knows better than the analysis what a bar is.
static void follow_music(Tempo *tempo, BeatEstimate heard, double time) {
    follow(tempo, (ClockReading){heard.bpm, heard.phase}, time);
    double place = heard.count + (double)heard.phase + tempo->nudged;
    CountKind counts = tempo->has_hands_bars || tempo->ratio != 1 ? COUNT_NOTHING : heard.counts;
    if (counts >= COUNT_BARS) {
        double before = tempo->beat;
        align_bar(tempo, place, time);
        tempo->skipped += round(tempo->beat - before);
    }
    if (counts >= COUNT_PHRASES) {
        align_phrase(tempo, place, time);
    }
}

static void hear_breaks(Tempo *tempo, const AudioFeatures *audio, double time) {
    if (audio->value[FEATURE_LEVEL] > 0) {
        tempo->has_hands_bars &= time - tempo->heard_at < SECONDS_BETWEEN_TRACKS;
        tempo->heard_at = time;
    }
    bool is_dropping = audio->value[FEATURE_DROP] > 0.5f;
    if (is_dropping && !tempo->was_dropping && !tempo->has_hands_bars) {
        align_phrase(tempo, 0, time);
        tempo->has_drops_phrases = true;
    }
    tempo->was_dropping = is_dropping;
}

// It meets the session's bar by hurrying or waiting, so that no beat is skipped when a peer comes.
// False if there is no session to follow.
static bool follow_link(Tempo *tempo, int source, double time) {
    bool has_joined = knobs_base(&tempo->knobs, TEMPO_LINK) != 0;
    int peers = has_joined ? link_session_peers(&tempo->link, time) : 0;
    knobs_set_number(&tempo->knobs, TEMPO_PEERS, (float)peers);
    ClockReading session;
    if (!has_joined || (source != LEAD_AUTO && source != LEAD_LINK) ||
        !link_session_read(&tempo->link, time, ROWS[TEMPO_BPM].max / tempo->ratio, &session)) {
        return false;
    }
    follow(tempo, session, time);
    double place = session.beat * tempo->ratio + tempo->nudged;
    if (!tempo->has_hands_bars) {
        tempo->beats_behind = remainder(place - beat_at(tempo, time), BEATS_A_BAR);
    }
    if (!tempo->has_hands_bars && !tempo->has_drops_phrases && tempo->ratio >= 1) {
        align_phrase(tempo, place, time);
    }
    return true;
}

void tempo_listen(Tempo *tempo, const AudioFeatures *audio, double time) {
    BeatEstimate heard = audio->beat;
    knobs_set_number(&tempo->knobs, TEMPO_CONFIDENCE, heard.confidence);
    hear_breaks(tempo, audio, time);
    int source = (int)knobs_base(&tempo->knobs, TEMPO_SOURCE);
    bool may_lead = source != LEAD_AUTO && !tempo->has_scenes_source;
    tempo->can_lead = may_lead && source == LEAD_MANUAL && tempo->has_tempo;
    if (follow_link(tempo, source, time)) {
        return;
    }
    // While we send a clock, one that arrives may be our own.
    bool takes_midi =
        source == LEAD_MIDI || (source == LEAD_AUTO && !tempo_clock_receiver(tempo)[0]);
    ClockReading reading;
    if (takes_midi && midi_clock_read(&tempo->midi, time, &reading)) {
        tempo->can_lead = may_lead;
        follow(tempo, reading, time);
        if (tempo->midi.has_moved) {
            tempo->midi.has_moved = false;
            align_bar(tempo, reading.beat * tempo->ratio, time);
            align_phrase(tempo, reading.beat * tempo->ratio, time);
        }
    } else if (tempo_follows_audio(tempo) && heard.confidence >= TRUSTED_CONFIDENCE) {
        tempo->can_lead = may_lead;
        // A MIDI clock that has only paused keeps its bar.
        heard.counts =
            takes_midi && time < tempo->midi.keeps_bar_until ? COUNT_NOTHING : heard.counts;
        follow_music(tempo, heard, time);
    }
}

BeatLine tempo_line(const Tempo *tempo) {
    return (BeatLine){knobs_base(&tempo->knobs, TEMPO_BPM),
                      beat_at(tempo, tempo->time) + tempo->beats_behind, tempo->time};
}

const char *tempo_clock_receiver(const Tempo *tempo) {
    return tempo->knobs.knob[TEMPO_MIDI_CLOCK].base.text;
}

static double limited(double value, double most) {
    return fmax(-most, fmin(value, most));
}

// A phrase that is found to have begun more than a beat ago is too late to announce.
static void count_phrase(Tempo *tempo, Signals *signals) {
    int length = (int)knobs_base(&tempo->knobs, TEMPO_PHRASE_BARS) * BEATS_A_BAR;
    double played = modulo(floor(tempo->beat) - tempo->phrase_origin, length);
    signals->phrase_beats = length;
    signals->phrase_start = floor(tempo->beat) - played;
    signals->starts_phrase = played == 0 && signals->phrase_start != tempo->last_phrase;
    tempo->last_phrase = signals->phrase_start;
    knobs_set_number(&tempo->knobs, TEMPO_BEAT, (float)modulo(played, BEATS_A_BAR) + 1);
    knobs_set_number(&tempo->knobs, TEMPO_BAR, (float)floor(played / BEATS_A_BAR) + 1);
}

void tempo_advance(Tempo *tempo, double time, Signals *signals) {
    knobs_tick(&tempo->knobs, true);
    signals->beat_before = tempo->beat;
    signals->beats_skipped = tempo->skipped;
    tempo->skipped = 0;
    double beats = (time - tempo->time) * beats_per_second(tempo);
    double correction = limited(tempo->beats_behind, MOST_CORRECTION * beats);
    double more_lead = limited(wanted_lead(tempo) - tempo->lead, MOST_CORRECTION / 2 * beats);
    tempo->beat += beats + correction + more_lead;
    tempo->beats_behind -= correction;
    tempo->lead += more_lead;
    tempo->time = time;
    signals->beat = tempo->beat;
    signals->bpm = knobs_value(&tempo->knobs, TEMPO_BPM);
    count_phrase(tempo, signals);
}

void tempo_keep_to(Tempo *tempo, BeatLine line, bool is_moving, bool has_jumped, Signals *signals) {
    knobs_set_number(&tempo->knobs, TEMPO_BPM, (float)line.bpm);
    knobs_tick(&tempo->knobs, true);
    tempo->lead = is_moving ? wanted_lead(tempo) : 0;
    tempo->beat = line.beat + tempo->lead + NEARLY;
    tempo->time = line.time;
    tempo->beats_behind = tempo->skipped = tempo->phrase_origin = 0;
    signals->beat_before = has_jumped ? tempo->beat : fmin(signals->beat, tempo->beat);
    signals->beats_skipped = 0;
    signals->beat = tempo->beat;
    signals->bpm = (float)line.bpm;
    count_phrase(tempo, signals);
}
