#include "cli/resume.h"

#include <errno.h>
#include <string.h>

#include "base/json.h"
#include "base/log.h"
#include "show/checkpoint.h"

typedef enum { PLAIN, READS_FILE, WRITES_FILE } ValueKind;

typedef struct {
    const char *name;
    ValueKind kind;
    const char *rivals[2]; // if one of those is given, this one is not recalled
} Lasting;

enum { WINDOW_MODES = 2 }; // at the start of the list

// What --set did is among the checkpoint's values.
static const Lasting LASTING[] = {
    {"--windowed", .rivals = {"--headless"}},
    {"--headless", .rivals = {"--windowed", "--display"}},
    {.name = "--display"},
    {.name = "--size"},
    {.name = "--seed"},
    {.name = "--quality"},
    {"--audio", .kind = READS_FILE},
    {"--audio-channels", .rivals = {"--audio"}},
    {"--mapping", .kind = READS_FILE},
    {.name = "--osc-port"},
    {.name = "--osc-allow"},
    {.name = "--osc-out"},
    {.name = "--panel-port"},
    {.name = "--lan"},
    {.name = "--rocket"},
    {"--record", .kind = WRITES_FILE},
    {.name = "--share"},
    {"--journal", .kind = WRITES_FILE},
};

// NULL for a flag that is not one of those.
static const Lasting *find_lasting(const char *flag) {
    for (int i = 0; i < ARRAY_LENGTH(LASTING); i++) {
        if (options_flag_is(flag, LASTING[i].name)) {
            return &LASTING[i];
        }
    }
    return NULL;
}

static const char *value_of(const char *flag) {
    const char *equals = strchr(flag, '=');
    return equals ? equals + 1 : "";
}

char *resume_path(void) {
    return path_of_state("show.json");
}

// Where no lock can be had at all, the writes will say what is wrong.
bool resume_claim(FileLock **lock) {
    char *path = path_of_state("show.lock");
    folder_create_for(path, &(Reason){0});
    *lock = file_lock_try(path);
    bool is_taken = !*lock && errno == EWOULDBLOCK;
    free(path);
    if (is_taken) {
        log_line("another myxo is playing, so --resume will bring back that show and not this one");
    }
    return !is_taken;
}

json_t *resume_load(Reason *reason) {
    char *path = resume_path();
    json_t *checkpoint = json_load_file(path, 0, NULL);
    json_int_t format = json_integer_value(json_object_get(checkpoint, "format"));
    if (format != CHECKPOINT_FORMAT) {
        refuse(reason, "%s %s", path,
               !file_exists(path)           ? "does not exist"
               : format > CHECKPOINT_FORMAT ? "is from a newer myxo"
                                            : "is damaged");
        json_decref(checkpoint);
        checkpoint = NULL;
    }
    free(path);
    return checkpoint;
}

json_t *resume_describe_flags(const Options *options) {
    json_t *flags = json_array();
    for (int i = 0; i < options->flags.count; i++) {
        const char *flag = options->flags.items[i];
        const Lasting *lasting = find_lasting(flag);
        if (!lasting || text_same(flag, "--share=-")) { // whatever read that output is gone
            continue;
        }
        bool is_path = lasting->kind == WRITES_FILE ||
                       (lasting->kind == READS_FILE && file_exists(value_of(flag)) &&
                        !text_same(flag, "--audio=none") && !text_same(flag, "--audio=monitor"));
        char *path = is_path ? path_absolute(value_of(flag)) : NULL;
        char *kept = path ? text_format("%s=%s", lasting->name, path) : text_copy(flag);
        json_array_append_new(flags, json_of_text(kept));
        free(kept);
        free(path);
    }
    return flags;
}

static bool is_unwanted(const Options *options, const Lasting *lasting) {
    bool has_rival = false;
    for (int i = 0; i < ARRAY_LENGTH(lasting->rivals) && lasting->rivals[i]; i++) {
        has_rival |= options_has(options, lasting->rivals[i]);
    }
    return has_rival || text_list_has(&options->forgotten, lasting->name) ||
           text_list_has(&options->forgotten, lasting->name + strlen("--"));
}

// A small window's size would otherwise be stretched over a whole projector.
static bool changes_window_mode(const Options *options, const json_t *flags) {
    bool changes = false;
    for (const Lasting *mode = LASTING; mode < LASTING + WINDOW_MODES; mode++) {
        bool had = false;
        for (size_t i = 0; i < json_array_size(flags); i++) {
            const char *flag = json_string_value(json_array_get(flags, i));
            had |= flag && text_same(flag, mode->name);
        }
        changes |=
            had != (options_has(options, mode->name) || (had && !is_unwanted(options, mode)));
    }
    return changes;
}

static bool recall(Options *options, const Lasting *lasting, const char *flag, Reason *reason) {
    const char *value = value_of(flag);
    if (lasting->kind == READS_FILE && path_is_absolute(value) && !file_exists(value)) {
        return refuse(reason, "%s is gone", value);
    }
    bool is_recalled = options_recall_flag(options, flag, reason);
    if (!is_recalled && !strchr(flag, '=')) {
        return refuse(reason, "myxo 0.1 did not keep its value, so give it again");
    }
    return is_recalled;
}

static void warn_of_unknown(const TextList *forgotten) {
    for (int i = 0; i < forgotten->count; i++) {
        char *dashed = text_format("--%s", forgotten->items[i]);
        if (!find_lasting(forgotten->items[i]) && !find_lasting(dashed)) {
            log_line("--forget: %s is no flag that --resume brings back", forgotten->items[i]);
        }
        free(dashed);
    }
}

// Only names are logged, as a stream's address holds its key.
void resume_recall_flags(Options *options) {
    Reason reason;
    json_t *checkpoint = resume_load(&reason);
    const json_t *flags = json_object_get(checkpoint, "flags");
    TextBuilder names = {0};
    warn_of_unknown(&options->forgotten);
    for (size_t i = 0; i < json_array_size(flags); i++) {
        const char *flag = json_string_value(json_array_get(flags, i));
        const Lasting *lasting = flag ? find_lasting(flag) : NULL;
        if (!lasting || options_has(options, lasting->name) || is_unwanted(options, lasting) ||
            (text_same(lasting->name, "--size") && changes_window_mode(options, flags))) {
            continue;
        }
        if (recall(options, lasting, flag, &reason)) {
            text_append(&names, " %s", lasting->name);
        } else {
            log_line("--resume: the last show also had %s, but %s", lasting->name, reason.text);
        }
    }
    if (names.chars) {
        log_line("--resume: with the last show's%s; --forget FLAG leaves one out", names.chars);
    }
    free(names.chars);
    json_decref(checkpoint);
}

void resume_pack_flags(const Options *options, char *packed, size_t size) {
    for (int i = options->flags.count - options->recalled_count; i < options->flags.count; i++) {
        size_t needed = strlen(options->flags.items[i]) + 1;
        if (needed < size) {
            memcpy(packed, options->flags.items[i], needed);
            packed += needed;
            size -= needed;
        }
    }
}

void resume_unpack_flags(Options *options, const char *packed) {
    for (; *packed; packed += strlen(packed) + 1) {
        options_recall_flag(options, packed, &(Reason){0});
    }
}
