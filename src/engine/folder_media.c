#include "engine/folder_media.h"

#include <inttypes.h>
#include <string.h>

#include "base/file_type.h"
#include "engine/document_kind.h"
#include "nodes/formats/format.h"

// The files that a folder's scenes and shaders use.
typedef struct {
    TextList names;
    TextBuilder unparsed; // shaders and half-written scenes, which can only be searched
} Uses;

static void note_values(Uses *uses, const Item *item) {
    if (path_is_media(item->text)) {
        text_list_add(&uses->names, text_copy(path_name(item->text)));
    }
    for (int i = 0; i < item->count; i++) {
        note_values(uses, &item->children[i]);
    }
}

// A set names its files as scenes, which is no such use.
static void note_file(Uses *uses, RecordedReads *reads, const char *path) {
    FileText text = recorded_file_read(reads, path, NULL);
    Item *root = text.bytes && path_is_yaml(path) ? document_parse(path, text, NULL) : NULL;
    if (root && document_kind(path, text) != DOCUMENT_SET) {
        note_values(uses, root);
    } else if (!root && text.bytes) {
        text_append(&uses->unparsed, "%s\n", text.bytes);
    }
    document_free(root);
    free(text.bytes);
}

static bool is_used(const Uses *uses, const char *name) {
    return text_list_has(&uses->names, name) ||
           (uses->unparsed.chars && strstr(uses->unparsed.chars, name));
}

void folder_media_list(RecordedReads *reads, const char *folder, TextList *paths) {
    TextList media = {0};
    TextList all = {0};
    Uses uses = {0};
    recorded_folder_media(reads, folder, &media);
    recorded_folder_list(reads, folder, &all);
    for (int i = 0; media.count > 0 && i < all.count; i++) {
        const char *path = all.items[i];
        if ((path_is_yaml(path) || format_finds_shader(reads, path)) &&
            recorded_file_exists(reads, path)) {
            note_file(&uses, reads, path);
        }
    }
    for (int i = 0; i < media.count; i++) {
        if (!is_used(&uses, path_name(media.items[i]))) {
            text_list_add(paths, text_copy(media.items[i]));
        }
    }
    text_list_free(&uses.names);
    free(uses.unparsed.chars);
    text_list_free(&all);
    text_list_free(&media);
}

FileText media_file_mark(const char *path) {
    char *mark = text_format("%08" PRIx32, file_stamp(path));
    return (FileText){mark, strlen(mark)};
}
