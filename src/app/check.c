// myxo check: reads each file exactly as a show would.
#include "app/commands.h"
#include "app/library.h"
#include "app/window.h"
#include "nodes/registry.h"
#include "render/renderer.h"
#include "show/mapping_file.h"
#include "show/scene_file.h"

static void check_document(const char *path, FileText text, Problems *problems) {
    Item *root = document_parse(path, text, problems);
    if (!root) {
        return;
    }
    Show *show = show_create(registry_specs());
    switch (document_kind(root)) {
    case DOCUMENT_SCENE:
        scene_destroy(scene_read(root, show->nodes, problems));
        break;
    case DOCUMENT_MAPPING:
        show_load_mapping(show, path, text, MAPPING_NAMED, problems);
        break;
    case DOCUMENT_SET:
        library_load_scenes(show);
        library_add_to_set(show, path, problems);
        break;
    }
    show_destroy(show);
    document_free(root);
}

// A shader means something only within its programs, so this builds them all, with the file in the
// place of the shipped one whose name ends its path.
static void check_shader(const char *path, FileText text, Problems *problems) {
    Reason reason;
    Window *window = window_open((WindowPlan){.mode = WINDOW_HIDDEN}, &reason);
    if (!window) {
        problems_add(problems, (Position){.path = path}, "cannot be compiled: %s", reason.text);
        return;
    }
    Renderer *renderer = renderer_create(0, problems);
    char *canonical = path_canonical(path);
    ShaderFile *file =
        renderer ? shader_sources_find_path(&renderer->programs.sources, canonical) : NULL;
    if (file) {
        free(file->path);
        file->path = text_copy(path);
        programs_reload(&renderer->programs, file, text.bytes, problems);
    } else if (renderer) {
        problems_add(
            problems, (Position){.path = path},
            "no node uses this shader; name a copy like its original, as physarum/paint.frag");
    }
    free(canonical);
    renderer_destroy(renderer);
    window_close(window);
}

static bool check_file(const char *path) {
    Problems problems = {0};
    FileText text = file_read(path, &problems);
    if (text.bytes && path_is_shader(path)) {
        check_shader(path, text, &problems);
    } else if (text.bytes) {
        check_document(path, text, &problems);
    }
    free(text.bytes);
    return !problems_report(&problems);
}

int command_check(const Options *options) {
    if (options->operands.count == 0) {
        return wrong_call("check needs at least one file");
    }
    int status = STATUS_OK;
    for (int i = 0; i < options->operands.count; i++) {
        if (check_file(options->operands.items[i])) {
            printf("%s: ok\n", options->operands.items[i]);
        } else {
            status = STATUS_FAILED;
        }
    }
    return status;
}
