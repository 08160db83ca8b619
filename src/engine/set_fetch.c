#include "engine/set_fetch.h"

#include "base/file_type.h"
#include "base/recorded_reads.h"
#include "engine/document_kind.h"
#include "engine/folder_media.h"
#include "show/sequence_file.h"
#include "show/set_names.h"

typedef struct {
    Catalog *catalog;
    Problems *problems;
    TextList refused;
    int count;
} Fetch;

// More than any set that is within its limits can hold.
enum { MOST_NAMES = 2 * MOST_SET_SCENES };

void set_fetch_demo(Catalog *catalog, const char *name, Problems *problems) {
    if (path_has_folder(name) || catalog_find_original(catalog, name) >= 0) {
        return;
    }
    RecordedReads *reads = catalog->nodes.reads;
    char *folder = recorded_path_shipped(reads, "scenes/demos");
    char *path = text_format("%s/%s.yaml", folder, name);
    FileText text = recorded_file_read_if_there(reads, path, problems);
    if (text.bytes) {
        catalog_store(catalog, path, text);
    }
    free(text.bytes);
    free(path);
    free(folder);
}

static void fetch_file(Catalog *catalog, const char *path, Problems *problems) {
    bool is_media = path_is_media(path);
    FileText text =
        is_media ? media_file_mark(path) : recorded_file_read(catalog->nodes.reads, path, problems);
    if (!text.bytes) {
        return;
    }
    DocumentKind kind = is_media ? DOCUMENT_SCENE : document_kind(path, text);
    if (document_plays_as_scene(kind)) {
        catalog_store(catalog, path, text);
    } else if (kind == DOCUMENT_SET) {
        problems_add(problems, (Position){.path = path},
                     "is a set, which another set cannot hold; name both on the command line");
    } else {
        document_refuse_kind(path, kind, DOCUMENT_SCENE, problems);
    }
    free(text.bytes);
}

static void fetch_name(void *context, const Item *name) {
    Fetch *fetch = context;
    Catalog *catalog = fetch->catalog;
    RecordedReads *reads = catalog->nodes.reads;
    if (++fetch->count > MOST_NAMES || text_list_has(&fetch->refused, name->text)) {
        return;
    }
    int problems_before = fetch->problems->count;
    TextList paths = set_name_paths(name, catalog->nodes);
    int found = 0;
    while (found < paths.count && !recorded_file_exists(reads, paths.items[found])) {
        found++;
    }
    if (found == paths.count) {
        set_fetch_demo(catalog, name->text, fetch->problems);
    } else if (catalog_find_path(catalog, paths.items[found]) < 0) {
        fetch_file(catalog, paths.items[found], fetch->problems);
    }
    if (found == paths.count && catalog_take_name(catalog, name->text, &(Reason){0}) < 0 &&
        recorded_folder_exists(reads, paths.items[0])) {
        problems_add(fetch->problems, name->position,
                     "%s is a folder, which a set cannot hold; name it on the command line",
                     name->text);
    }
    if (fetch->problems->count > problems_before) {
        text_list_add(&fetch->refused, text_copy(name->text));
    }
    text_list_free(&paths);
}

TextList set_fetch(Catalog *catalog, const char *path, FileText text, Problems *problems) {
    Fetch fetch = {catalog, .problems = problems};
    Item *root = document_parse(path, text, NULL);
    if (root) {
        set_names_visit(root, fetch_name, &fetch);
        sequence_file_foresee(root, catalog->nodes.reads);
    }
    document_free(root);
    return fetch.refused;
}

void set_fetch_quietly(Catalog *catalog, const char *path, FileText text) {
    Problems ignored = {0};
    TextList refused = set_fetch(catalog, path, text, &ignored);
    text_list_free(&refused);
    problems_free(&ignored);
}
