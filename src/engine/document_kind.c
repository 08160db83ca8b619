#include "engine/document_kind.h"

#include <string.h>

#include "nodes/formats/format.h"
#include "show/settings.h"

static const struct {
    const char *name;
    const char *advice;
} KINDS[] = {
    [DOCUMENT_SCENE] = {"a scene", "name it with no flag"},
    [DOCUMENT_SET] = {"a set", "name it on the command line, with no flag"},
    [DOCUMENT_MAPPING] = {"a mapping", "name it with --mapping"},
    [DOCUMENT_SETTINGS] = {"a settings file", "save it as settings.yaml in myxo's own folder"},
    [DOCUMENT_SHADER] = {"a shader", "name it with no flag"},
    [DOCUMENT_SHADERTOY] = {"a Shadertoy shader",
                            "it plays if its name ends in .glsl, or for an export in .json"},
    [DOCUMENT_ISF] = {"an ISF shader", "it plays as a scene, if its name ends in .fs"},
    [DOCUMENT_GLSL] = {"a GLSL shader",
                       "myxo reads ISF, a .fs file with a JSON header, and Shadertoy's mainImage"},
    [DOCUMENT_ROCKET] = {"a Rocket editor's file", "a set plays it, with 'rocket: NAME'"},
};

static DocumentKind kind_of_keys(const Item *root) {
    if (item_get(root, "layers")) {
        return DOCUMENT_SCENE;
    }
    if (item_get(root, "controls") || item_get(root, "device")) {
        return DOCUMENT_MAPPING;
    }
    if (settings_are_in(root)) {
        return DOCUMENT_SETTINGS;
    }
    bool is_set = item_get(root, "scenes") || item_get(root, "sections") ||
                  item_get(root, "brand") || item_get(root, "overlay") || item_get(root, "hold") ||
                  item_get(root, "music") || item_get(root, "rocket");
    return is_set ? DOCUMENT_SET : DOCUMENT_UNKNOWN;
}

static DocumentKind kind_of_code(const char *text) {
    if (strstr(text, "<tracks")) {
        return DOCUMENT_ROCKET;
    }
    bool has_main = strstr(text, "void main(") || strstr(text, "void main (");
    if (has_main && strstr(text, "/*") && text_find(text, "\"INPUTS\"")) {
        return DOCUMENT_ISF;
    }
    if (strstr(text, "void mainImage")) {
        return DOCUMENT_SHADERTOY;
    }
    return has_main ? DOCUMENT_GLSL : DOCUMENT_UNKNOWN;
}

DocumentKind document_kind(const char *path, FileText text) {
    if (format_holds_shader(path, text.bytes)) {
        return DOCUMENT_SHADER;
    }
    Item *root = document_parse(path, text, NULL);
    DocumentKind kind = root ? kind_of_keys(root) : DOCUMENT_UNKNOWN;
    document_free(root);
    return kind == DOCUMENT_UNKNOWN ? kind_of_code(text.bytes) : kind;
}

bool document_plays_as_scene(DocumentKind kind) {
    return kind == DOCUMENT_SCENE || kind == DOCUMENT_UNKNOWN || kind == DOCUMENT_SHADER;
}

void document_refuse_kind(const char *path, DocumentKind found, DocumentKind wanted,
                          Problems *problems) {
    problems_add(problems, (Position){.path = path}, "is %s, not %s; %s", KINDS[found].name,
                 KINDS[wanted].name, KINDS[found].advice);
}

void document_explain_problems(const char *path, FileText text, DocumentKind wanted,
                               Problems *problems) {
    DocumentKind found = problems->count > 0 ? document_kind(path, text) : wanted;
    if (found != wanted && found != DOCUMENT_UNKNOWN) {
        problems_free(problems);
        document_refuse_kind(path, found, wanted, problems);
    }
}
