#include "cli/options.h"

#include <string.h>

static const struct {
    const char *name;
    const char *operands;
    const char *help;
} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"play", "[SCENE|SET|FOLDER ...]",
                      "Play live, fullscreen; the word 'play' may be left out. H lists the keys."},
    [COMMAND_RENDER] = {"render", "SCENE|JOURNAL -o OUT",
                        "Render offline and repeatably; needs no display."},
    [COMMAND_CHECK] = {"check", "FILE ...",
                       "Check scenes, sets, mappings and shaders; time journals and their takes."},
    [COMMAND_LIST] = {"list", "scenes|nodes|addresses|devices|flags",
                      "One a line, name first. 'addresses' may be followed by a SCENE."},
    [COMMAND_ANALYZE] = {"analyze", "AUDIO", "Print what the live analysis hears, as TSV."},
    [COMMAND_BENCH] = {"bench", "[CASE ...]", "Time myxo against plain methods."},
    [COMMAND_PROFILE] = {"profile", "SCENE",
                         "Time each pass of a scene and model its bytes, by default at 1920x1080."},
    [COMMAND_DOCTOR] = {"doctor", "[SCENE|SET|FOLDER ...]",
                        "Check all that a show needs. It takes any flag of play, and tries these."},
};

typedef enum {
    FLAG_SWITCH,
    FLAG_TEXT,
    FLAG_LIST,
    FLAG_PATH, // these two are as those, and take ~
    FLAG_PATHS,
    FLAG_NUMBER,
    FLAG_WHOLE,
    FLAG_QUALITY,
    FLAG_SIZE,
    FLAG_TIME,
    FLAG_CHANNELS
} FlagKind;

typedef struct {
    const char *name;
    const char *value;
    unsigned commands;
    FlagKind kind;
    size_t offset;
    const char *help;
    double min;
    double max;
} Flag;

enum {
    PLAY = 1 << COMMAND_PLAY,
    RENDER = 1 << COMMAND_RENDER,
    LIST = 1 << COMMAND_LIST,
    ANALYZE = 1 << COMMAND_ANALYZE,
    BENCH = 1 << COMMAND_BENCH,
    PROFILE = 1 << COMMAND_PROFILE,
    DOCTOR = 1 << COMMAND_DOCTOR,
    ALL = (1 << COMMAND_COUNT) - 1,
};

#define AT(field) offsetof(Options, field)

// clang-format off
static const Flag FLAGS[] = {
    {"--windowed", NULL, PLAY, FLAG_SWITCH, AT(windowed), .help = "in a window"},
    {"--headless", NULL, PLAY, FLAG_SWITCH, AT(headless), .help = "with no window at all"},
    {"--display", "N|NAME", PLAY | DOCTOR, FLAG_TEXT, AT(display), .help = "counts from 1; default: the external one"},
    {"--duration", "SECONDS", PLAY, FLAG_NUMBER, AT(seconds), "then quit", 0.001, 1e7},
    {"--output", "OUT", RENDER, FLAG_PATH, AT(output), .help = "or -o: last.png, folder/%05d.png or a video file"},
    {"--output-name", "NAME", RENDER, FLAG_TEXT, AT(output_name), .help = "one of the settings' outputs, as a display of --size gets it"},
    {"--size", "WxH", PLAY | RENDER | PROFILE, FLAG_SIZE, AT(size), .help = "of the picture"},
    {"--frames", "N", RENDER, FLAG_WHOLE, AT(frames), "how long; default: as long as --audio, else 5 s", 1, 1e8},
    {"--frames", "N", PROFILE, FLAG_WHOLE, AT(frames), "how many to time; default: 64", 1, 1e6},
    {"--frames", "N", BENCH, FLAG_WHOLE, AT(frames), "time at most this many steps of each", 2, 1e6},
    {"--seconds", "S", RENDER, FLAG_NUMBER, AT(seconds), "the same, in seconds", 0.001, 86400},
    {"--from", "TIME", RENDER, FLAG_TIME, AT(from), .help = "where to start, as seconds or H:MM:SS"},
    {"--to", "TIME", RENDER, FLAG_TIME, AT(to), .help = "where to stop"},
    {"--audio-at", "TIME", RENDER, FLAG_TIME, AT(audio_at), .help = "when in the journal --audio begins; a take knows that"},
    {"--lead-in", "SECONDS", RENDER, FLAG_NUMBER, AT(lead_in), "hurry through a journal until this long before --from", 0.01, 1e7},
    {"--look-ahead", NULL, RENDER | ANALYZE, FLAG_SWITCH, AT(look_ahead), .help = "find the track's tempo and first downbeat beforehand"},
    {"--first-beat", "TIME", RENDER | ANALYZE, FLAG_TIME, AT(first_beat), .help = "when the first bar starts, and timelines with it"},
    {"--fps", "N", RENDER, FLAG_NUMBER, AT(fps), "default: 60", 1, 1000},
    {"--loop", NULL, RENDER, FLAG_SWITCH, AT(loop), .help = "start formed, on a bar, and end where it began"},
    {"--bars", "N", RENDER, FLAG_WHOLE, AT(loop_bars), "how long a loop is; default: 8", 1, 1024},
    {"--blend", "SECONDS", RENDER, FLAG_NUMBER, AT(blend), "that its end takes to become its start; default: 2", 0.1, 60},
    {"--alpha", NULL, RENDER, FLAG_SWITCH, AT(alpha), .help = "a see-through background, in PNG, ProRes, HAP or VP9"},
    {"--codec", "h264|prores|hap|vp9", RENDER, FLAG_TEXT, AT(codec), .help = "default: by the file's ending"},
    {"--supersample", "N", RENDER, FLAG_WHOLE, AT(supersample), "draw N times as wide and high, for smooth edges", 1, 8},
    {"--motion-blur", "N", RENDER, FLAG_WHOLE, AT(motion_blur), "make each frame the mean of N moments", 1, 256},
    {"--shutter", "DEGREES", RENDER, FLAG_NUMBER, AT(shutter), "that they span, where 360 is a frame; default: 180", 1, 360},
    {"--seed", "N", PLAY | RENDER, FLAG_WHOLE, AT(seed), "another number, another run", 0, UINT32_MAX},
    {"--quality", "auto|0..1", PLAY | RENDER | PROFILE, FLAG_QUALITY, AT(quality), "the share of the full work to do", 0, 1},
    {"--audio", "SOURCE", PLAY | DOCTOR, FLAG_PATH, AT(audio), .help = "a device, a file, monitor (what is playing) or none"},
    {"--audio", "FILE", RENDER, FLAG_PATH, AT(audio), .help = "to react to, and for a video's sound"},
    {"--audio-channels", "N,N", PLAY | DOCTOR | RENDER | ANALYZE, FLAG_CHANNELS, AT(audio_channels), .help = "the channels to hear, from 1"},
    {"--mapping", "FILE", PLAY | DOCTOR, FLAG_PATHS, AT(mappings), .help = "before all others; repeatable"},
    {"--set", "ADDRESS=VALUE", PLAY | DOCTOR | RENDER | ANALYZE | PROFILE, FLAG_LIST, AT(assignments), .help = "at the start; repeatable"},
    {"--osc-port", "PORT", PLAY | DOCTOR, FLAG_WHOLE, AT(osc_port), "default: 8000; 0 takes a free one", 0, 65535},
    {"--osc-allow", "HOST|any", PLAY | DOCTOR, FLAG_LIST, AT(osc_allowed), .help = "admit OSC from another machine; repeatable"},
    {"--osc-out", "HOST:PORT", PLAY, FLAG_LIST, AT(osc_receivers), .help = "send it changes, bands and beats; repeatable"},
    {"--panel-port", "PORT", PLAY | DOCTOR, FLAG_WHOLE, AT(panel_port), "default: 8001; 0 takes a free one", 0, 65535},
    {"--lan", NULL, PLAY, FLAG_SWITCH, AT(lan), .help = "open the panel to the network, behind a token"},
    {"--open-panel", NULL, PLAY, FLAG_SWITCH, AT(open_panel), .help = "in this machine's browser"},
    {"--link", NULL, PLAY | DOCTOR, FLAG_SWITCH, AT(link), .help = "join Ableton Link on the local network"},
    {"--midi-clock", "DEVICE", PLAY, FLAG_TEXT, AT(midi_clock), .help = "send it MIDI clock; the start of its name is enough"},
    {"--rocket", "HOST[:PORT]", PLAY, FLAG_TEXT, AT(rocket), .help = "follow that Rocket editor; the usual port is 1338"},
    {"--from", "TIME", PLAY, FLAG_TIME, AT(from), .help = "into the set's timeline, as seconds or H:MM:SS"},
    {"--record", "FILE", PLAY | DOCTOR, FLAG_PATH, AT(record), .help = "the picture and sound, as .mkv, .mp4, .mov or .ts"},
    {"--share", "TO", PLAY, FLAG_TEXT, AT(share), .help = "the same, to pipewire, /dev/videoN, a stream's address, or - for stdout"},
    {"--journal", "FILE", PLAY | DOCTOR, FLAG_PATH, AT(journal), .help = "keep every input, for 'myxo render FILE'"},
    {"--resume", NULL, PLAY, FLAG_SWITCH, AT(resume), .help = "with the last show's set, decks, values, tempo and flags"},
    {"--forget", "FLAG", PLAY, FLAG_LIST, AT(forgotten), .help = "one that --resume is not to bring back; repeatable"},
    {"--unsupervised", NULL, PLAY, FLAG_SWITCH, AT(unsupervised), .help = "a crash ends it; for debuggers"},
    {"--clock", "SECONDS", PLAY, FLAG_NUMBER, AT(clock), "start as if this long into the night; for tests", 0, 1e7},
    {"--beats", NULL, ANALYZE, FLAG_SWITCH, AT(beats), .help = "only the times at which the live clock would beat"},
    {"--bars", NULL, ANALYZE, FLAG_SWITCH, AT(bars), .help = "or would start a bar; with --beats, each time, beat and bar"},
    {"--json", NULL, LIST | BENCH | PROFILE, FLAG_SWITCH, AT(json), .help = "as JSON"},
    {"--help", NULL, ALL, FLAG_SWITCH, AT(help), .help = NULL},
    {"--version", NULL, ALL, FLAG_SWITCH, AT(version), .help = NULL},
};
// clang-format on

static bool read_number(const Flag *flag, const char *text, double *number, Reason *reason) {
    bool is_whole = flag->kind == FLAG_WHOLE;
    return (text_to_number(text, number) && *number >= flag->min && *number <= flag->max &&
            (!is_whole || *number == floor(*number))) ||
           refuse(reason, "%s needs a %snumber from %g to %.10g%s, not '%s'", flag->name,
                  is_whole ? "whole " : "", flag->min, flag->max,
                  strchr(text, ',') ? ", with a point for decimals" : "", text);
}

static bool read_size(const char *text, Size *size, Reason *reason) {
    return text_to_size(text, MOST_CANVAS_SIDE, &size->width, &size->height) ||
           refuse(reason,
                  "--size needs WxH such as 1280x720, within the limit of %d a side, not '%s'",
                  MOST_CANVAS_SIDE, text);
}

static bool read_time(const Flag *flag, const char *text, double *seconds, Reason *reason) {
    *seconds = 0;
    const char *next = text;
    for (int parts = 0; parts < 3; parts++) {
        char *end = NULL;
        double number = strtod(next, &end);
        if (end == next || !(number >= 0 && number < (parts ? 60 : 1e7)) || (*end && *end != ':')) {
            break;
        }
        *seconds = 60 * *seconds + number;
        if (!*end) {
            return true;
        }
        next = end + 1;
    }
    return refuse(reason, "%s needs a time such as 90, 1:30 or 2:05:00.5, not '%s'", flag->name,
                  text);
}

static bool read_channels(const char *text, ChannelMask *channels, Reason *reason) {
    *channels = 0;
    for (const char *next = text;; next++) {
        char *end = NULL;
        long channel = strtol(next, &end, 10);
        if (channel < 1 || channel > MOST_CHANNELS || (*end && *end != ',')) {
            return refuse(reason,
                          "--audio-channels needs numbers from 1 to %d such as 3,4, not '%s'",
                          MOST_CHANNELS, text);
        }
        *channels |= (ChannelMask)1 << (channel - 1);
        next = end;
        if (!*next) {
            return true;
        }
    }
}

static bool store(Options *options, const Flag *flag, const char *text, Reason *reason) {
    void *field = (char *)options + flag->offset;
    switch (flag->kind) {
    case FLAG_SWITCH:
        *(bool *)field = true;
        return !text || refuse(reason, "%s takes no value", flag->name);
    case FLAG_TEXT:
    case FLAG_PATH:
        *(const char **)field = text;
        return true;
    case FLAG_LIST:
    case FLAG_PATHS:
        text_list_add(field, text_copy(text));
        return true;
    case FLAG_SIZE:
        return read_size(text, field, reason);
    case FLAG_TIME:
        return read_time(flag, text, field, reason);
    case FLAG_CHANNELS:
        return read_channels(text, field, reason);
    case FLAG_QUALITY:
        *(double *)field = AUTOMATIC_QUALITY;
        return text_same(text, "auto") || read_number(flag, text, field, reason);
    default:
        return read_number(flag, text, field, reason);
    }
}

static const Flag *find_flag(CommandKind command, const char *name, Reason *reason) {
    name = text_same(name, "-o") ? "--output" : text_same(name, "-h") ? "--help" : name;
    Suggestion suggestion = {.typed = name};
    unsigned taken = command == COMMAND_DOCTOR ? DOCTOR | PLAY : 1u << command;
    for (int i = 0; i < ARRAY_LENGTH(FLAGS); i++) {
        if (FLAGS[i].commands & taken) {
            if (text_same(FLAGS[i].name, name)) {
                return &FLAGS[i];
            }
            suggestion_offer(&suggestion, FLAGS[i].name);
        }
    }
    refuse(reason, "%s has no flag %s%s", COMMANDS[command].name, name,
           suggestion_hint(&suggestion));
    return NULL;
}

// Reads "--flag", "--flag=value" or "--flag value" at `*next`, and moves past it.
static bool read_flag(Options *options, char ***next, Reason *reason) {
    const char *argument = *(*next)++;
    char name[64];
    size_t length = strcspn(argument, "=");
    text_put(name, sizeof name, "%.*s", (int)length, argument);
    const Flag *flag = find_flag(options->command, name, reason);
    if (!flag) {
        return false;
    }
    const char *value = argument[length] ? argument + length + 1 : NULL;
    if (!value && flag->kind != FLAG_SWITCH) {
        if (!**next) {
            return refuse(reason, "%s needs %s", name, flag->value);
        }
        value = *(*next)++;
    }
    // A shell leaves ~ alone after an equals sign, and in quotes.
    bool is_path = flag->kind == FLAG_PATH || flag->kind == FLAG_PATHS;
    char *path = value && is_path ? path_expand(value) : NULL;
    char *kept =
        value ? text_format("%s=%s", flag->name, path ? path : value) : text_copy(flag->name);
    free(path);
    text_list_add(&options->flags, kept);
    return store(options, flag, value ? kept + strlen(flag->name) + 1 : NULL, reason);
}

bool options_flag_is(const char *flag, const char *name) {
    return text_starts_with(flag, name) && strcspn(flag, "=") == strlen(name);
}

bool options_has(const Options *options, const char *name) {
    bool has = false;
    for (int i = 0; i < options->flags.count - options->recalled_count; i++) {
        has |= options_flag_is(options->flags.items[i], name);
    }
    return has;
}

bool options_recall_flag(Options *options, const char *flag, Reason *reason) {
    char *arguments[] = {(char *)flag, NULL};
    Options trial = {.command = options->command};
    bool ok = read_flag(&trial, &(char **){arguments}, reason) &&
              read_flag(options, &(char **){arguments}, reason);
    options->recalled_count += ok;
    options_free(&trial);
    return ok;
}

bool options_parse(Options *options, int count, char **arguments, Reason *reason) {
    *options = (Options){.osc_port = 8000, .panel_port = 8001};
    char **next = arguments + (count > 0);
    for (int command = 0; command < COMMAND_COUNT && count > 1; command++) {
        if (text_same(arguments[1], COMMANDS[command].name)) {
            options->command = command;
            next++;
        }
    }
    options->help = count == 2 && text_same(arguments[1], "help");
    options->quality = options->command == COMMAND_PLAY ? AUTOMATIC_QUALITY : UNSAID_QUALITY;
    options->first_beat = UNSAID_TIME;
    for (bool flags_ended = false; *next;) {
        if (!flags_ended && strcmp(*next, "--") == 0) {
            flags_ended = true;
            next++;
        } else if (flags_ended || (*next)[0] != '-') {
            text_list_add(&options->operands, path_expand(*next++));
        } else if (!read_flag(options, &next, reason)) {
            return false;
        }
    }
    return true;
}

void options_free(Options *options) {
    text_list_free(&options->operands);
    text_list_free(&options->flags);
    text_list_free(&options->forgotten);
    text_list_free(&options->mappings);
    text_list_free(&options->assignments);
    text_list_free(&options->osc_allowed);
    text_list_free(&options->osc_receivers);
}

ShowPlan options_plan_show(const Options *options) {
    return (ShowPlan){(uint32_t)options->seed,
                      options->operands,
                      options->mappings,
                      options->assignments,
                      .is_for_venue = options->command == COMMAND_DOCTOR,
                      .has_own_input = options->audio != NULL};
}

float options_quality(const Options *options, Size frame) {
    if (options->quality == AUTOMATIC_QUALITY) {
        return quality_automatic(frame, gpu_is_software());
    }
    return options->quality == UNSAID_QUALITY ? 1 : (float)options->quality;
}

void options_print_help(void) {
    fputs("myxo plays living simulations, from MIDI, OSC and sound.\n", stdout);
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("\nmyxo %s %s\n  %s\n", COMMANDS[command].name, COMMANDS[command].operands,
               COMMANDS[command].help);
        for (const Flag *flag = FLAGS; flag < FLAGS + ARRAY_LENGTH(FLAGS); flag++) {
            if (flag->help && (flag->commands >> command & 1)) {
                char usage[64];
                text_put(usage, sizeof usage, "%s %s", flag->name, flag->value ? flag->value : "");
                printf("    %-22s %s\n", usage, flag->help);
            }
        }
    }
    fputs("\nmyxo --help, myxo --version\n\nSCENE is a name from 'myxo list scenes', or a file:\n"
          "a scene, an ISF or Shadertoy shader, a picture or a clip.\n",
          stdout);
}

void options_list_flags(json_t *rows) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        for (const Flag *flag = FLAGS; flag < FLAGS + ARRAY_LENGTH(FLAGS); flag++) {
            if (flag->commands >> command & 1) {
                json_array_append_new(rows, json_pack("{s:s, s:s, s:s, s:s}", "name", flag->name,
                                                      "command", COMMANDS[command].name, "value",
                                                      flag->value ? flag->value : "", "description",
                                                      flag->help ? flag->help : ""));
            }
        }
    }
}
