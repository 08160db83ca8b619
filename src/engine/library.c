#include "engine/library.h"

#include <string.h>

#include "base/file_type.h"
#include "base/recorded_reads.h"
#include "control/mapping_file.h"
#include "document/expect.h"
#include "engine/document_kind.h"
#include "engine/folder_media.h"
#include "nodes/formats/format.h"
#include "scene/scene_file.h"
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

static bool plays_as_scene(const char *path, DocumentKind kind) {
    return kind == DOCUMENT_SCENE || kind == DOCUMENT_UNKNOWN || format_is_shader(path);
}

static void store_unknown_scenes(Catalog *catalog, char *folder) {
    RecordedReads *reads = catalog->nodes.reads;
    TextList paths = yaml_files_in(reads, folder);
    Problems problems = {0};
    for (int i = 0; i < paths.count; i++) {
        char *name = path_stem(paths.items[i]);
        if (catalog_find_name(catalog, name) < 0) {
            FileText text = recorded_file_read(reads, paths.items[i], &problems);
            if (text.bytes && plays_as_scene(paths.items[i], document_kind(paths.items[i], text))) {
                catalog_store(catalog, paths.items[i], text);
            }
            free(text.bytes);
        }
        free(name);
    }
    problems_report(&problems);
    text_list_free(&paths);
}

void library_load_scenes(Catalog *catalog) {
    RecordedReads *reads = catalog->nodes.reads;
    catalog->own_folder = recorded_path_of_user(reads, "scenes");
    store_unknown_scenes(catalog, recorded_path_of_user(reads, "scenes"));
    store_unknown_scenes(catalog, recorded_path_shipped(reads, "scenes"));
}

static void add_entry(Show *show, int entry, Position asked_at, Problems *problems) {
    const CatalogEntry *source = &show->catalog.entries[entry];
    if (catalog_find_place(&show->catalog, entry) < 0) {
        scene_destroy(scene_parse_among(&show->addresses, source->path, source->text,
                                        show->catalog.nodes, problems));
    }
    if (!catalog_add_to_set(&show->catalog, entry)) {
        problems_add(problems, asked_at, "the set is over the limit of %d scenes", MOST_SET_SCENES);
    }
}

// A demo has an end, so it is no part of the set until it is named. -1 if there is none.
static int store_demo(Catalog *catalog, const char *name, Problems *problems) {
    RecordedReads *reads = catalog->nodes.reads;
    char *folder = recorded_path_shipped(reads, "scenes/demos");
    char *path = text_format("%s/%s.yaml", folder, name);
    FileText text = !strchr(name, '/') && recorded_file_exists(reads, path)
                        ? recorded_file_read(reads, path, problems)
                        : (FileText){0};
    int entry = text.bytes ? catalog_store(catalog, path, text) : -1;
    free(text.bytes);
    free(path);
    free(folder);
    return entry;
}

// For a name that is no file at `path`.
static void add_name(Show *show, const char *name, const char *path, Position asked_at,
                     Problems *problems) {
    int entry = catalog_find_name(&show->catalog, name);
    const NodeSpec *shader = NULL;
    Reason reason;
    entry = entry < 0 ? store_demo(&show->catalog, name, problems) : entry;
    if (entry >= 0) {
        add_entry(show, entry, asked_at, problems);
    } else if (!strchr(name, '/') && (shader = node_spec_find(show->catalog.nodes, name)) &&
               shader->path) {
        add_entry(show, catalog_store(&show->catalog, shader->path, (FileText){"", 0}), asked_at,
                  problems);
    } else if (recorded_folder_exists(show->catalog.nodes.reads, path)) {
        problems_add(problems, asked_at,
                     "%s is a folder, which a set cannot hold; name it on the command line", name);
    } else if (path_is_yaml(name) || format_is_shader(name) ||
               file_type_of_name(name) != FILE_TYPE_TEXT || strchr(name, '/')) {
        problems_add(problems, asked_at, "there is no file %s", name);
    } else {
        catalog_refuse_name(&show->catalog, name, &reason);
        problems_add(problems, asked_at, "%s", reason.text);
    }
}

typedef enum { ON_COMMAND_LINE, IN_SET, IN_FOLDER } Naming;

static void add_file(Show *show, const char *path, Naming naming, Problems *problems);

// A file beside the set, with or without its ending, comes before a scene of that name.
static void add_set_item(Show *show, const Item *item, Problems *problems) {
    RecordedReads *reads = show->catalog.nodes.reads;
    static const char *const ENDINGS[] = {"", ".yaml", ".yml"};
    char *beside = recorded_path_beside(reads, item->position.path, item->text);
    bool is_file = false;
    for (int i = 0; i < ARRAY_LENGTH(ENDINGS) && !is_file; i++) {
        char *path = text_format("%s%s", beside, ENDINGS[i]);
        is_file = recorded_file_exists(reads, path);
        if (is_file) {
            add_file(show, path, IN_SET, problems);
        }
        free(path);
    }
    if (!is_file) {
        add_name(show, item->text, beside, item->position, problems);
    }
    free(beside);
}

static void add_set(Show *show, const char *path, FileText text, Problems *problems) {
    Item *root = document_parse(path, text, problems);
    const Item *list = NULL;
    if (expect_format(root, problems) &&
        expect_keys(root, (const char *[]){"format", "title", "scenes", NULL}, problems)) {
        list = expect_child(root, "scenes", "[veins, bonfire]", problems);
    }
    if (list && expect_list(list, problems) &&
        expect_at_most(list, MOST_SET_SCENES, "scenes in a set", problems)) {
        for (int i = 0; i < list->count && !problems_are_many(problems); i++) {
            if (expect_text(&list->children[i], problems)) {
                add_set_item(show, &list->children[i], problems);
            }
        }
    }
    document_free(root);
}

// A folder may hold sets, mappings and settings too.
static void add_file(Show *show, const char *path, Naming naming, Problems *problems) {
    bool is_media = path_is_media(path);
    FileText text = is_media ? media_file_mark(path)
                             : recorded_file_read(show->catalog.nodes.reads, path, problems);
    if (!text.bytes) {
        return;
    }
    Position whole = {.path = path};
    DocumentKind kind = is_media ? DOCUMENT_SCENE : document_kind(path, text);
    if (plays_as_scene(path, kind)) {
        add_entry(show, catalog_store(&show->catalog, path, text), whole, problems);
    } else if (kind == DOCUMENT_SET && naming == ON_COMMAND_LINE) {
        add_set(show, path, text, problems);
    } else if (kind == DOCUMENT_SET && naming == IN_SET) {
        problems_add(problems, whole,
                     "is a set, which another set cannot hold; name both on the command line");
    } else if (naming != IN_FOLDER) {
        document_refuse_kind(path, kind, DOCUMENT_SCENE, problems);
    }
    free(text.bytes);
}

// Effects and transitions in the folder are no scenes, and no mistake either.
static void add_generators(Show *show, const char *folder, Problems *problems) {
    TextList paths = {0};
    recorded_folder_list(show->catalog.nodes.reads, folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const NodeSpec *spec =
            format_is_shader(path)
                ? show->catalog.nodes.find(show->catalog.nodes.context, path, "", problems)
                : NULL;
        if (spec && spec->kind == NODE_GENERATOR) {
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

void library_add_to_set(Show *show, const char *operand, Problems *problems) {
    RecordedReads *reads = show->catalog.nodes.reads;
    int count_before = show->catalog.set_count + problems->count;
    bool is_name = catalog_knows_operand(&show->catalog, operand);
    if (!is_name && recorded_folder_exists(reads, operand)) {
        add_folder(show, operand);
    } else if (!is_name && recorded_file_exists(reads, operand)) {
        add_file(show, operand, ON_COMMAND_LINE, problems);
    } else {
        add_name(show, operand, operand, (Position){.path = "myxo"}, problems);
    }
    if (show->catalog.set_count + problems->count == count_before) {
        problems_add(problems, (Position){.path = operand}, "holds no scenes");
    }
}

void library_build_default_set(Show *show, Problems *problems) {
    Problems warnings = {0};
    char *shipped_set =
        recorded_path_shipped(show->catalog.nodes.reads, "scenes/sets/shipped.yaml");
    add_file(show, shipped_set, ON_COMMAND_LINE, &warnings);
    for (int entry = 0; entry < show->catalog.entry_count; entry++) {
        if (catalog_find_place(&show->catalog, entry) < 0) {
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

void library_load_settings(Settings *settings) {
    RecordedReads *reads = settings->mixer->catalog->nodes.reads;
    char *path = recorded_path_of_user(reads, "settings.yaml");
    Problems warnings = {0};
    FileText text = recorded_file_exists(reads, path) ? recorded_file_read(reads, path, &warnings)
                                                      : (FileText){0};
    if (text.bytes) {
        settings_load(settings, path, text, &warnings);
        document_explain_problems(path, text, DOCUMENT_SETTINGS, &warnings);
    }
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
            problems_move(problems, &own);
        }
        free(text.bytes);
    }
}

void library_load_mappings(Mappings *mappings, Learn *learn, const TextList *named,
                           Problems *problems) {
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
