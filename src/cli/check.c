// myxo check: reads each file exactly as a show would.
#include "base/file_type.h"
#include "base/log.h"
#include "cli/commands.h"
#include "control/mapping_file.h"
#include "engine/document_kind.h"
#include "engine/gather.h"
#include "engine/journal_reader.h"
#include "engine/journal_summary.h"
#include "live/graphics.h"
#include "media/cube_file.h"
#include "media/recording_mark.h"
#include "media/sound_file.h"
#include "render/compiler.h"
#include "render/loader.h"
#include "render/renderer.h"
#include "scene/scene_file.h"
#include "show/settings.h"

typedef struct {
    Registry *registry;
    Graphics *graphics; // opened for the first shader
    Problems problems;
} Checker;

static Compiler *open_compiler(Checker *checker, const char *path) {
    Reason reason;
    if (!checker->graphics) {
        checker->graphics = graphics_open(GRAPHICS_OFFSCREEN, &reason);
    }
    if (!checker->graphics) {
        problems_add(&checker->problems, (Position){.path = path}, "cannot be compiled: %s",
                     reason.text);
        return NULL;
    }
    return compiler_create(NULL, &checker->problems);
}

static void run(Checker *checker, Compiler *compiler, CompileJob job) {
    CompileResult result = compiler_run(compiler, job);
    problems_move(&checker->problems, &result.problems);
    compile_result_free(&result);
}

static void check_chain(Checker *checker, const Chain *chain) {
    for (int i = 0; i < chain->count; i++) {
        const NodeSpec *spec = chain->nodes[i].spec;
        Compiler *compiler = spec->path ? open_compiler(checker, spec->path) : NULL;
        if (compiler) {
            run(checker, compiler, (CompileJob){.class = registry_class(spec)});
            compiler_destroy(compiler);
        }
        loader_check(&chain->nodes[i], &checker->problems);
    }
}

// Frees the scene, which may be NULL.
static void check_layers(Checker *checker, Scene *scene) {
    for (int i = 0; scene && i < scene->layer_count; i++) {
        check_chain(checker, &scene->layers[i].chain);
    }
    scene_destroy(scene);
}

// The settings say which effects the master has.
static void check_scene(Checker *checker, Show *show, const char *path, FileText text) {
    gather_settings(&show->settings);
    check_layers(checker, scene_parse_among(&show->addresses, path, text, show->catalog.nodes,
                                            &checker->problems));
}

// One that is missing has been reported with the set. It is opened to loop, which spares decoding
// all of it for its length.
static void check_music(Checker *checker, const char *set, const char *music) {
    if (music && file_exists(music)) {
        Reason reason;
        SoundFile *file = sound_file_open(music, 0, true, &reason);
        if (!file) {
            problems_add(&checker->problems, (Position){.path = set}, "%s", reason.text);
        }
        sound_file_close(file);
    }
}

// Whatever a show would take for its set. A show only warns of a folder's broken scenes.
static void check_set(Checker *checker, Show *show, const char *path) {
    const Catalog *catalog = &show->catalog;
    gather_settings(&show->settings);
    gather_scenes(&show->catalog);
    char *operand =
        catalog_knows_operand(catalog, path) ? text_format("./%s", path) : text_copy(path);
    unsigned warnings = log_problem_count();
    gather_operand(show, operand, false, &checker->problems);
    if (log_problem_count() > warnings) {
        problems_add(&checker->problems, (Position){.path = path},
                     "has files that would be skipped");
    }
    check_music(checker, path, sequencer_file(&show->sequencer)->music);
    const SetFile *file = sets_show_file(&show->sets);
    for (int i = 0; file && i < file->named_count; i++) {
        check_layers(checker,
                     catalog_entry_parse(&catalog->entries[file->named[i]], catalog->nodes));
    }
    for (int place = 0; !file && place < catalog->set_count; place++) {
        if (catalog_find_place(catalog, catalog->set[place]) == place) {
            check_layers(checker, catalog_entry_parse(&catalog->entries[catalog->set[place]],
                                                      catalog->nodes));
        }
    }
    free(operand);
}

static void check_document(Checker *checker, DocumentKind kind, const char *path, FileText text) {
    Problems *problems = &checker->problems;
    Instrument *instrument = instrument_create(registry_specs(checker->registry));
    Show *show = &instrument->show;
    switch (kind) {
    case DOCUMENT_UNKNOWN:
    case DOCUMENT_SCENE:
        check_scene(checker, show, path, text);
        break;
    case DOCUMENT_MAPPING:
        gather_settings(&show->settings);
        mappings_load(&instrument->mappings, path, text, MAPPING_NAMED, problems);
        break;
    case DOCUMENT_SET:
        check_set(checker, show, path);
        break;
    case DOCUMENT_SETTINGS:
        settings_load(&show->settings, path, text, problems);
        document_explain_problems(path, text, kind, problems);
        check_chain(checker, &show->mixer.effects);
        check_chain(checker, &show->mixer.decks[0].effects);
        break;
    default:
        document_refuse_kind(path, kind, DOCUMENT_SCENE, problems);
    }
    instrument_destroy(instrument);
}

// A part of a node means something only within its programs, so this builds them all, with the
// file in the place of the shipped one whose name ends its path.
static void check_part(Checker *checker, Compiler *compiler, const char *path, FileText text) {
    char *canonical = path_canonical(path);
    ShaderFile *file = shader_sources_find_path(compiler_sources(compiler), canonical);
    free(canonical);
    if (!file) {
        problems_add(&checker->problems, (Position){.path = path},
                     "has no mainImage, and no node uses this shader; name a copy like its "
                     "original, as physarum/paint.frag");
        return;
    }
    free(file->path);
    free(file->text);
    *file = (ShaderFile){file->name, text_copy(path), text_copy(text.bytes)};
    for (const NodeClass *const *own = RENDERER_SHADERS; *own; own++) {
        run(checker, compiler, (CompileJob){.class = *own});
    }
    const NodeSpec *spec = NULL;
    const ShaderFormat *checked = NULL;
    NodeSpecs nodes = registry_specs(checker->registry);
    for (int i = 0; checker->problems.count == 0 && (spec = node_spec_at(nodes, i)); i++) {
        const NodeClass *class = registry_class(spec);
        if (!class->format || class->format != checked) { // one shader has all its format's parts
            run(checker, compiler, (CompileJob){.class = class});
        }
        checked = class->format;
    }
}

// As a show takes it: a scene's or a set's name, unless there is such a file.
static char *path_of_operand(Registry *registry, const char *operand) {
    if (file_exists(operand)) {
        return text_copy(operand);
    }
    Catalog catalog = {.nodes = registry_specs(registry)};
    gather_scenes(&catalog);
    char *path = catalog_knows_operand(&catalog, operand)
                     ? text_copy(catalog.entries[catalog_find_name(&catalog, operand)].path)
                 : folder_exists(operand) ? NULL
                                          : gather_find_set(catalog.nodes.reads, operand);
    catalog_free(&catalog);
    return path ? path : text_copy(operand);
}

static void check_text(Checker *checker, const char *path) {
    FileText text = file_read_text(path, &checker->problems);
    bool is_node = text.bytes && format_owns_file(path, text.bytes);
    Compiler *compiler =
        text.bytes && (is_node || path_is_shader(path)) ? open_compiler(checker, path) : NULL;
    if (compiler && is_node) {
        run(checker, compiler,
            (CompileJob){.path = text_copy(path), .text = text_copy(text.bytes)});
    } else if (compiler) {
        check_part(checker, compiler, path, text);
    } else if (checker->problems.count == 0) {
        bool is_settings = text_ends_with(path, "settings.yaml");
        check_document(checker, is_settings ? DOCUMENT_SETTINGS : document_kind(path, text), path,
                       text);
    }
    if (compiler) {
        compiler_destroy(compiler);
    }
    free(text.bytes);
}

static bool check_file(Checker *checker, const char *path) {
    TakeStart start;
    if (file_is_recording(path, &start) && start.journal_seconds >= 0) {
        take_start_report(path, start);
    }
    if (folder_exists(path) || (path_is_media(path) && file_exists(path))) {
        check_document(checker, DOCUMENT_SET, path, (FileText){0});
    } else if (file_is_journal(path)) {
        journal_summarize(path, &checker->problems);
    } else if (file_type_of_name(path) == FILE_TYPE_LUT) {
        free(cube_load(path, &checker->problems));
    } else {
        check_text(checker, path);
    }
    return !problems_report(&checker->problems);
}

int command_check(const Options *options, Registry *registry) {
    if (options->operands.count == 0) {
        return wrong_call("check needs at least one file");
    }
    Checker checker = {.registry = registry};
    int status = EXIT_OK;
    for (int i = 0; i < options->operands.count; i++) {
        char *path = path_of_operand(registry, options->operands.items[i]);
        if (check_file(&checker, path)) {
            printf("%s: ok\n", path);
        } else {
            status = EXIT_FAILED;
        }
        free(path);
    }
    graphics_close(checker.graphics);
    return status;
}
