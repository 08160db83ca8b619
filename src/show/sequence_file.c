#include "show/sequence_file.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "document/expect.h"
#include "scene/knobs_file.h"
#include "scene/rocket_file.h"
#include "scene/rocket_tracks.h"
#include "scene/scene_addresses.h"
#include "scene/target_use.h"
#include "show/deck.h"

const ParamChoice SEQUENCE_ENDS[] = {{.name = "quit"}, {.name = "stay"}, {.name = "loop"}, {0}};

static const Param BPM = {"bpm", PARAM_FLOAT, .min = 20, .max = 300};
static const Param FIRST_BEAT = {"first_beat", PARAM_FLOAT, .max = 3600};
static const Param LENGTH = {"length", PARAM_FLOAT, .min = 1, .max = 1e6f};
static const Param END = {"end", PARAM_CHOICE, .choices = SEQUENCE_ENDS};
static const Param ROWS_A_BEAT = {"rows_per_beat", PARAM_INT, .min = 1, .max = 256};

static float read_number(const Item *map, const Param *param, float otherwise, Problems *problems) {
    const Item *item = item_get(map, param->name);
    ParamValue value = {0};
    float number = item && item_to_value(param, item, &value, problems) ? value.part[0] : otherwise;
    param_value_free(&value);
    return number;
}

// `key: NAME` is short for `key: {file: NAME}`. NULL if it names none.
static const Item *file_in(const Item *item) {
    const Item *name = item && item->kind == ITEM_MAP ? item_get(item, "file") : item;
    return name && name->kind == ITEM_TEXT ? name : NULL;
}

static char *path_in(const Item *item, RecordedReads *reads) {
    const Item *name = file_in(item);
    return name ? recorded_path_beside(reads, name->position.path, name->text) : NULL;
}

static char *read_path(const Item *item, const char *const *keys, RecordedReads *reads,
                       Problems *problems) {
    if (item->kind != ITEM_TEXT && expect_keys(item, keys, problems) && item_get(item, "file")) {
        expect_text(item_get(item, "file"), problems);
    }
    return path_in(item, reads);
}

static void read_music(SequenceFile *file, const Item *music, RecordedReads *reads,
                       Problems *problems) {
    file->music =
        read_path(music, (const char *[]){"file", "bpm", "first_beat", NULL}, reads, problems);
    file->bpm = read_number(music, &BPM, 0, problems);
    file->first_beat = read_number(music, &FIRST_BEAT, 0, problems);
}

static void read_rocket_names(SequenceFile *file, const Item *list, const Addresses *addresses,
                              Problems *problems) {
    if (!expect_list(list, problems) || !expect_at_most(list, MOST_TRACKS, "tracks", problems)) {
        return;
    }
    for (const Item *item = list->children; item < list->children + list->count; item++) {
        Reason reason;
        if (!expect_text(item, problems)) {
            continue;
        }
        if (item->text[0] != '/' || strlen(item->text) >= ADDRESS_SIZE) {
            problems_add(problems, item->position,
                         "a track is a whole address, as /deck/1/opacity, of up to %d bytes",
                         ADDRESS_SIZE - 1);
        } else if (!address_check_use(addresses, item->text, track_can_set, &reason)) {
            problems_add(problems, item->position, "%s", reason.text);
        }
        text_list_add(&file->rocket_names, text_copy(item->text));
    }
}

static char *default_rocket_path(const char *set_path) {
    char *stem = path_stem(set_path);
    char *path =
        text_format("%.*s%s.rocket", (int)(path_name(set_path) - set_path), set_path, stem);
    free(stem);
    return path;
}

// It need not be there yet, as an editor is about to make it.
static void read_rocket_file(SequenceFile *file, const char *set_path, RecordedReads *reads,
                             Problems *problems) {
    bool is_named = file->rocket_path != NULL;
    if (!is_named) {
        file->rocket_path = default_rocket_path(set_path);
    }
    FileText text = recorded_file_read_if_there(reads, file->rocket_path, problems);
    file->lacks_rocket_file = is_named && !text.bytes;
    if (text.bytes) {
        rocket_file_read(&file->rocket, file->rocket_path, text, problems);
    }
    free(text.bytes);
}

static void refuse_keyed_tempo(const Item *root, const Timeline *timeline, Problems *problems) {
    for (int i = 0; i < timeline->count; i++) {
        if (timeline->tracks[i].address && text_same(timeline->tracks[i].address, "/tempo/bpm")) {
            problems_add(problems, item_get(root, "timeline")->children[i].position,
                         "with 'music', the tempo is its bpm from start to end");
        }
    }
}

void sequence_file_read(SequenceFile *file, const Item *root, const Timeline *timeline,
                        RecordedReads *reads, const Addresses *addresses, Problems *problems) {
    const Item *music = item_get(root, "music");
    const Item *rocket = item_get(root, "rocket");
    int problems_before = problems->count;
    file->length = read_number(root, &LENGTH, 0, problems);
    file->end = (int)read_number(root, &END, END_QUIT, problems);
    file->is_there = music || rocket || file->length > 0 || item_get(root, "timeline");
    file->rows_a_beat = DEFAULT_ROWS_A_BEAT;
    if (music) {
        read_music(file, music, reads, problems);
    }
    if (music && problems_before == 0) {
        refuse_keyed_tempo(root, timeline, problems);
    }
    if (rocket) {
        file->rocket_path = read_path(
            rocket, (const char *[]){"file", "rows_per_beat", "tracks", NULL}, reads, problems);
        file->rows_a_beat = (int)read_number(rocket, &ROWS_A_BEAT, DEFAULT_ROWS_A_BEAT, problems);
    }
    if (rocket && item_get(rocket, "tracks")) {
        read_rocket_names(file, item_get(rocket, "tracks"), addresses, problems);
    }
    if (file->is_there) {
        read_rocket_file(file, root->position.path, reads, problems);
    }
}

void sequence_file_free(SequenceFile *file) {
    free(file->music);
    free(file->rocket_path);
    text_list_free(&file->rocket_names);
    timeline_free(&file->rocket);
}

void sequence_file_foresee(const Item *root, RecordedReads *reads) {
    char *music = path_in(item_get(root, "music"), reads);
    char *rocket = path_in(item_get(root, "rocket"), reads);
    rocket = rocket ? rocket : default_rocket_path(root->position.path);
    if (music) {
        recorded_reads_foresee(reads, READ_KIND, music);
    }
    recorded_reads_foresee(reads, READ_KIND, rocket);
    recorded_reads_foresee(reads, READ_TEXT, rocket);
    free(music);
    free(rocket);
}

int sequence_cued_deck(const char *address) {
    for (int i = 0; address && i < ALL_DECKS; i++) {
        if (text_starts_with(address, DECK_ADDRESSES[i]) &&
            text_same(address + strlen(DECK_ADDRESSES[i]), "/scene")) {
            return i;
        }
    }
    return -1;
}

// As `cue_find` will have it, once the set is playing.
static bool can_be_cued(SetScenes set, const char *name) {
    bool can = text_same(name, "none") || text_to_int(name, 0, set.places, &(int){0}) ||
               catalog_find_name(set.catalog, name) >= 0;
    bool is_place = text_to_int(name, 0, INT_MAX, &(int){0});
    for (int i = 0; !can && !is_place && i < set.listed_count; i++) {
        can = catalog_entry_has_stem(&set.catalog->entries[set.listed[i]], name);
    }
    return can;
}

static void check_cues(const Item *keys, const Track *track, SetScenes set, Problems *missing) {
    for (int i = 0; i < track->key_count && !problems_are_many(missing); i++) {
        const char *name = track->keys[i].value.text;
        Reason reason;
        if (!can_be_cued(set, name)) {
            catalog_refuse_name(set.catalog, name, &reason);
            problems_add(missing, keys->children[i].position, "%s", reason.text);
        }
    }
}

static void walk_any_scene(void *scene, Walk *walk, Spot spot) {
    walk_scene(walk, spot, scene);
}

static bool leads_into_scene(const char *address) {
    return address && address_comes_and_goes(address) &&
           (text_starts_with(address, "/deck/") && !text_starts_with(address, "/deck/selected"));
}

// Gives the track no more problems once one scene has its address.
static void check_in_scene(const Item *list, const Timeline *timeline, Scene *scene, bool *is_found,
                           Problems *missing) {
    Group decks[DECK_COUNT];
    for (int i = 0; i < DECK_COUNT; i++) {
        decks[i] = (Group){DECK_ADDRESSES[i] + 1, .context = scene, .walk = walk_any_scene};
    }
    Addresses addresses = {decks, .count = DECK_COUNT};
    for (int i = 0; i < timeline->count; i++) {
        const Track *track = &timeline->tracks[i];
        is_found[i] = is_found[i] ||
                      (list ? outside_keys_check(track, &list->children[i], &addresses, missing)
                            : address_walk(&addresses, track->address, NULL, NULL) > 0);
    }
}

// Rocket's tracks have no `list`, and their problems are placed at `whole`.
static void check_in_scenes(const Item *list, Position whole, const Timeline *timeline,
                            SetScenes set, Problems *missing) {
    bool is_found[MOST_TRACKS];
    bool is_any_sought = false;
    for (int i = 0; i < timeline->count; i++) {
        is_found[i] = !leads_into_scene(timeline->tracks[i].address);
        is_any_sought |= !is_found[i];
    }
    for (int i = 0; is_any_sought && i < set.count; i++) {
        Scene *scene =
            catalog_entry_parse(&set.catalog->entries[set.entries[i]], set.catalog->nodes);
        if (scene) {
            check_in_scene(list, timeline, scene, is_found, missing);
        }
        scene_destroy(scene);
    }
    for (int i = 0; i < timeline->count; i++) {
        if (!is_found[i]) {
            problems_add(missing, list ? item_get(&list->children[i], "to")->position : whole,
                         "none of the set's scenes has %s", timeline->tracks[i].address);
        }
    }
}

static bool check_places(const Track *track, int places, Reason *reason) {
    for (int i = 0; i < track->key_count; i++) {
        RocketKey key = rocket_key_at(track, i);
        if (roundf(key.value) < 0 || roundf(key.value) > (float)places) {
            return refuse(reason, "%s is %g at row %d, but the set has places 1 to %d",
                          track->address, key.value, key.row, places);
        }
    }
    return true;
}

static void check_rocket_tracks(const SequenceFile *file, SetScenes set, const Addresses *addresses,
                                Problems *missing) {
    Position whole = {.path = file->rocket_path};
    for (int i = 0; i < file->rocket.count && !problems_are_many(missing); i++) {
        const Track *track = &file->rocket.tracks[i];
        Reason reason;
        if (sequence_cued_deck(track->address) >= 0
                ? !check_places(track, set.places, &reason)
                : !address_check_use(addresses, track->address, track_can_set, &reason)) {
            problems_add(missing, whole, "%s", reason.text);
        }
    }
    check_in_scenes(NULL, whole, &file->rocket, set, missing);
}

void sequence_file_find_missing(const SequenceFile *file, const Item *root,
                                const Timeline *timeline, SetScenes set, const Addresses *addresses,
                                Problems *missing) {
    const Item *list = item_get(root, "timeline");
    if (file->music && !recorded_file_exists(set.catalog->nodes.reads, file->music)) {
        problems_add(missing, file_in(item_get(root, "music"))->position, "there is no file %s",
                     file->music);
    }
    for (int i = 0; i < timeline->count; i++) {
        if (sequence_cued_deck(timeline->tracks[i].address) >= 0) {
            check_cues(item_get(&list->children[i], "keys"), &timeline->tracks[i], set, missing);
        }
    }
    check_in_scenes(list, root->position, timeline, set, missing);
    check_rocket_tracks(file, set, addresses, missing);
}
