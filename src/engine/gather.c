#include "engine/gather.h"

#include "base/file_type.h"
#include "base/open_problems.h"
#include "base/recorded_reads.h"
#include "control/mapping_file.h"
#include "engine/document_kind.h"
#include "engine/folder_media.h"
#include "engine/set_fetch.h"
#include "nodes/formats/format.h"
#include "show/settings.h"

// Frees `folder`.
static TextList yaml_files_in(RecordedReads *reads, char *folder) {
    TextList all = {0};
    TextList yaml = {0};
    recorded_folder_list(reads, folder, &all);
    for (int i = 0; i < all.count; i++) {
        if (path_is_yaml(all.items[i]) && recorded_file_exists(reads, all.items[i])) {
            text_list_add(&yaml, text_copy(all.items[i]));
        }
    }
    text_list_free(&all);
    free(folder);
    return yaml;
}

static void store_unknown_scenes(Catalog *catalog, char *folder) {
    RecordedReads *reads = catalog->nodes.reads;
    TextList paths = yaml_files_in(reads, folder);
    Problems problems = {0};
    for (int i = 0; i < paths.count; i++) {
        char *name = path_stem(paths.items[i]);
        if (catalog_find_name(catalog, name) < 0) {
            FileText text = recorded_file_read(reads, paths.items[i], &problems);
            if (text.bytes && document_plays_as_scene(document_kind(paths.items[i], text))) {
                catalog_store(catalog, paths.items[i], text);
            }
            free(text.bytes);
        }
        free(name);
    }
    problems_report(&problems);
    text_list_free(&paths);
}

void gather_scenes(Catalog *catalog) {
    RecordedReads *reads = catalog->nodes.reads;
    catalog->start_folder = recorded_path_canonical(reads, ".");
    catalog->own_folder = recorded_path_of_user(reads, "scenes");
    store_unknown_scenes(catalog, recorded_path_of_user(reads, "scenes"));
    store_unknown_scenes(catalog, recorded_path_shipped(reads, "scenes"));
    catalog->shipped_folder = recorded_path_shipped(reads, "scenes");
    int first_overlay = catalog->entry_count;
    store_unknown_scenes(catalog, recorded_path_shipped(reads, "scenes/overlays"));
    for (int entry = first_overlay; entry < catalog->entry_count; entry++) {
        catalog->entries[entry].is_aside = true;
    }
    TextList media = {0};
    catalog->media_folder = path_beside(catalog->own_folder, "media");
    recorded_folder_media(reads, catalog->media_folder, &media);
    for (int i = 0; i < media.count; i++) {
        FileText mark = media_file_mark(media.items[i]);
        catalog_store_aside(catalog, media.items[i], mark);
        free(mark.bytes);
    }
    text_list_free(&media);
}

// The shipped ones, and then the user's.
static TextList list_sets(RecordedReads *reads) {
    TextList paths = yaml_files_in(reads, recorded_path_shipped(reads, "scenes/sets"));
    TextList of_user = yaml_files_in(reads, recorded_path_of_user(reads, "sets"));
    for (int i = 0; i < of_user.count; i++) {
        text_list_add(&paths, text_copy(of_user.items[i]));
    }
    text_list_free(&of_user);
    return paths;
}

char *gather_find_set(RecordedReads *reads, const char *name) {
    TextList paths = list_sets(reads);
    char *found = NULL;
    for (int i = paths.count - 1; i >= 0 && !found; i--) {
        char *stem = path_stem(paths.items[i]);
        found = text_same(stem, name) ? text_copy(paths.items[i]) : NULL;
        free(stem);
    }
    text_list_free(&paths);
    return found;
}

void gather_sets(Show *show) {
    RecordedReads *reads = show->catalog.nodes.reads;
    TextList paths = list_sets(reads);
    free(show->sets.own_folder);
    show->sets.own_folder = recorded_path_of_user(reads, "sets");
    // Their problems are told when one is switched to.
    for (int i = paths.count - 1; i >= 0; i--) {
        const char *path = paths.items[i];
        FileText text = sets_find(&show->sets, path_name(path))
                            ? (FileText){0}
                            : recorded_file_read(reads, path, NULL);
        // The folder may also hold scenes, beside the sets that name them.
        if (text.bytes && document_kind(path, text) != DOCUMENT_SCENE) {
            set_fetch_quietly(&show->catalog, path, text);
            sets_know(&show->sets, path, text);
        }
        free(text.bytes);
    }
    text_list_free(&paths);
}

static void add_entry(Show *show, int entry, Position asked_at, Problems *problems) {
    if (catalog_find_place(&show->catalog, entry) < 0) {
        Problems own = {0};
        catalog_check(&show->catalog, entry, &show->addresses, &own);
        problems_post(&own, show->catalog.entries[entry].path);
        problems_move(problems, &own);
    }
    if (!catalog_add_to_set(&show->catalog, entry)) {
        problems_add(problems, asked_at, "the set is over the limit of %d scenes", MOST_SET_SCENES);
    }
}

// What is missing from a show file, or from any set that is about to be played live, is only
// listed.
static void add_set(Show *show, const char *path, FileText text, bool is_live, Problems *problems) {
    Sets *sets = &show->sets;
    Problems missing = {0};
    TextList refused = set_fetch(&show->catalog, path, text, &missing);
    SetFile *file = sets_read(sets, path, text, &refused, problems);
    const SetFile *earlier = sets_show_file(sets);
    sets_know(sets, path, text);
    if (file && file->is_show && earlier && earlier->is_show) {
        problems_add(problems, (Position){.path = path},
                     "is a second show file; put it in your sets folder, for /set/load");
        set_file_free(file);
    } else if (file) {
        problems_move(&file->missing, &missing);
        if (show->catalog.set_count + file->sections[0].count > MOST_SET_SCENES) {
            problems_add(problems, (Position){.path = path},
                         "the set is over the limit of %d scenes", MOST_SET_SCENES);
        }
        if (is_live || file->is_show) {
            problems_report_copy(&file->missing);
        } else {
            problems_move(problems, &file->missing);
        }
        sets_add(sets, file);
    }
    problems_free(&missing);
    text_list_free(&refused);
}

typedef enum { FOR_LIVE_SHOW, FOR_OTHER_COMMAND, IN_FOLDER } Naming;

// A folder may hold sets, mappings and settings too.
static void add_file(Show *show, const char *path, Naming naming, Problems *problems) {
    bool is_media = path_is_media(path);
    FileText text = is_media ? media_file_mark(path)
                             : recorded_file_read(show->catalog.nodes.reads, path, problems);
    if (!text.bytes) {
        return;
    }
    DocumentKind kind = is_media ? DOCUMENT_SCENE : document_kind(path, text);
    if (document_plays_as_scene(kind)) {
        add_entry(show, catalog_store(&show->catalog, path, text), (Position){.path = path},
                  problems);
    } else if (kind == DOCUMENT_SET && naming != IN_FOLDER) {
        add_set(show, path, text, naming == FOR_LIVE_SHOW, problems);
    } else if (naming != IN_FOLDER) {
        document_refuse_kind(path, kind, DOCUMENT_SCENE, problems);
    }
    free(text.bytes);
}

// For a name that is no file: a scene's, or failing that a set's.
static void add_name(Show *show, const char *name, Naming naming, Problems *problems) {
    Reason reason;
    set_fetch_demo(&show->catalog, name, problems);
    int entry = catalog_take_name(&show->catalog, name, &reason);
    char *set = entry < 0 ? gather_find_set(show->catalog.nodes.reads, name) : NULL;
    if (entry >= 0) {
        add_entry(show, entry, (Position){.path = "myxo"}, problems);
    } else if (set) {
        add_file(show, set, naming, problems);
    } else {
        problems_add(problems, (Position){.path = "myxo"}, "%s", reason.text);
    }
    free(set);
}

// Effects and transitions in the folder are no scenes, and no mistake either.
static void add_generators(Show *show, const char *folder, Problems *problems) {
    TextList paths = {0};
    recorded_folder_list(show->catalog.nodes.reads, folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const NodeSpec *spec =
            format_finds_shader(show->catalog.nodes.reads, path)
                ? show->catalog.nodes.find(show->catalog.nodes.context, path, "", problems)
                : NULL;
        if (spec && node_spec_can_be_scene(spec)) {
            add_file(show, path, IN_FOLDER, problems);
        }
    }
    text_list_free(&paths);
}

static void add_while_room(Show *show, const TextList *paths, Problems *problems) {
    for (int i = 0; i < paths->count && show->catalog.set_count < MOST_SET_SCENES; i++) {
        add_file(show, paths->items[i], IN_FOLDER, problems);
    }
}

// Work in progress in a folder must not keep its other scenes off the wall. Pictures and clips come
// last, so that a stray one moves no scene from its pad.
static void add_folder(Show *show, const char *folder) {
    TextList paths = yaml_files_in(show->catalog.nodes.reads, text_copy(folder));
    TextList media = {0};
    Problems warnings = {0};
    add_while_room(show, &paths, &warnings);
    add_generators(show, folder, &warnings);
    folder_media_list(show->catalog.nodes.reads, folder, &media);
    add_while_room(show, &media, &warnings);
    if (paths.count + media.count > MOST_SET_SCENES) {
        problems_add(&warnings, (Position){.path = folder},
                     "scenes over the limit of %d are left out", MOST_SET_SCENES);
    }
    show->catalog.set_is_open = true;
    problems_report(&warnings);
    text_list_free(&paths);
    text_list_free(&media);
}

void gather_operand(Show *show, const char *operand, bool is_live, Problems *problems) {
    Naming naming = is_live ? FOR_LIVE_SHOW : FOR_OTHER_COMMAND;
    RecordedReads *reads = show->catalog.nodes.reads;
    int count_before = show->catalog.set_count + problems->count;
    bool is_name = catalog_knows_operand(&show->catalog, operand);
    if (!is_name && recorded_folder_exists(reads, operand)) {
        add_folder(show, operand);
    } else if (!is_name && recorded_file_exists(reads, operand)) {
        add_file(show, operand, naming, problems);
    } else {
        add_name(show, operand, naming, problems);
    }
    if (show->catalog.set_count + problems->count == count_before) {
        problems_add(problems, (Position){.path = operand}, "holds no scenes");
    }
}

bool gather_demo(Show *show, const char *operand, bool is_live, Problems *problems) {
    RecordedReads *reads = show->catalog.nodes.reads;
    if (path_has_folder(operand) || catalog_find_name(&show->catalog, operand) >= 0) {
        return false;
    }
    char *path = recorded_path_of_demo(reads, operand);
    bool is_demo = path[0] != '\0';
    if (is_demo) {
        add_file(show, path, is_live ? FOR_LIVE_SHOW : FOR_OTHER_COMMAND, problems);
    }
    free(path);
    return is_demo;
}

void gather_default_set(Show *show, Problems *problems) {
    Problems warnings = {0};
    char *shipped_set =
        recorded_path_shipped(show->catalog.nodes.reads, "scenes/sets/shipped.yaml");
    add_file(show, shipped_set, FOR_LIVE_SHOW, &warnings);
    for (int entry = 0; entry < show->catalog.entry_count; entry++) {
        if (!show->catalog.entries[entry].is_aside &&
            catalog_find_place(&show->catalog, entry) < 0) {
            add_entry(show, entry, (Position){.path = "myxo"}, &warnings);
        }
    }
    show->catalog.set_is_open = true;
    problems_report(&warnings);
    if (show->catalog.set_count == 0) {
        problems_add(problems, (Position){.path = shipped_set},
                     "no scenes were found; set MYXO_DATA to the folder that has myxo's scenes/");
    }
    free(shipped_set);
}

void gather_settings(Settings *settings) {
    RecordedReads *reads = settings->mixer->catalog->nodes.reads;
    char *path = recorded_path_of_user(reads, "settings.yaml");
    Problems warnings = {0};
    FileText text = recorded_file_read_if_there(reads, path, &warnings);
    if (text.bytes) {
        settings_load(settings, path, text, &warnings);
        document_explain_problems(path, text, DOCUMENT_SETTINGS, &warnings);
    }
    problems_post(&warnings, path);
    settings->is_broken = problems_report(&warnings);
    settings->path = path;
    free(text.bytes);
}

static void load_mappings(Mappings *mappings, const TextList *paths, MappingOrigin origin,
                          Problems *problems) {
    for (int i = 0; i < paths->count; i++) {
        FileText text = recorded_file_read(mappings->nodes.reads, paths->items[i], problems);
        if (text.bytes) {
            Problems own = {0};
            mappings_load(mappings, paths->items[i], text, origin, &own);
            document_explain_problems(paths->items[i], text, DOCUMENT_MAPPING, &own);
            problems_post(&own, paths->items[i]);
            problems_move(problems, &own);
        }
        free(text.bytes);
    }
}

void gather_mappings(Mappings *mappings, Learn *learn, const TextList *named, Problems *problems) {
    RecordedReads *reads = mappings->nodes.reads;
    learn->folder = recorded_path_of_user(reads, "mappings");
    // The named ones first: a file that is loaded twice keeps its first origin.
    load_mappings(mappings, named, MAPPING_NAMED, problems);
    TextList shipped = yaml_files_in(reads, recorded_path_shipped(reads, "mappings"));
    TextList of_user = yaml_files_in(reads, recorded_path_of_user(reads, "mappings"));
    Problems warnings = {0};
    load_mappings(mappings, &shipped, MAPPING_SHIPPED, &warnings);
    load_mappings(mappings, &of_user, MAPPING_OF_USER, &warnings);
    problems_report(&warnings);
    text_list_free(&shipped);
    text_list_free(&of_user);
}
