#include "base/exit_status.h"
#include "base/file_replace.h"
#include "base/file_type.h"
#include "base/log.h"
#include "cli/doctor/finding.h"
#include "engine/setup.h"
#include "media/destination.h"
#include "os/folder.h"
#include "render/loader.h"

enum { FEW_MEGABYTES = 50 };

// A show only finds that a logo is damaged when its section comes.
static void open_pictures(const SetFile *file, const Catalog *catalog) {
    Problems problems = {0};
    for (int i = 0; file && i < file->named_count; i++) {
        const CatalogEntry *entry = &catalog->entries[file->named[i]];
        Scene *scene = file_type_of_name(entry->path) == FILE_TYPE_PICTURE
                           ? catalog_entry_parse(entry, catalog->nodes)
                           : NULL;
        if (scene) {
            loader_check(scene->layers[0].chain.nodes, &problems);
        }
        scene_destroy(scene);
    }
    problems_report(&problems);
}

static void examine_namesakes(Checkup *checkup) {
    NodeSpecs nodes = registry_specs(checkup->registry);
    TextBuilder names = {0};
    const NodeSpec *own = NULL;
    for (int i = 0; (own = node_spec_at(nodes, i)); i++) {
        const NodeSpec *users =
            own->kind == NODE_TRANSITION ? NULL : node_spec_hidden_by(nodes, own);
        if (users) {
            text_append(&names, "%s%s", names.chars ? ", " : "", path_name(users->path));
        }
    }
    if (names.chars) {
        finding(checkup, FINDING_NOTE,
                "To be sure of yours in a scene, write its whole name, as in 'node: NAME.fs'.",
                "myxo has nodes with the names of your shaders %s", names.chars);
    }
    free(names.chars);
}

// What the show can play without is only logged, so the problems are counted there.
void examine_files(Checkup *checkup) {
    const Show *show = &checkup->instrument->show;
    ShowPlan plan = options_plan_show(checkup->options);
    unsigned before = log_problem_count();
    setup_load_files(checkup->instrument, &plan);
    const SetFile *file = sets_show_file(&show->sets);
    open_pictures(file, &show->catalog);
    unsigned problems = log_problem_count() - before;
    if (problems > 0) {
        finding(checkup, FINDING_PROBLEM,
                "Mend the lines named above; 'myxo check FILE' tries one file.",
                "%u mistake%s in scenes, mappings or settings", problems, problems == 1 ? "" : "s");
    } else if (show->catalog.has_sections) {
        finding(checkup, FINDING_OK, NULL, "every scene of the %d sections, and %d mappings",
                file->section_count, checkup->instrument->mappings.count);
    } else {
        finding(checkup, FINDING_OK, NULL, "%d scenes in the set, and %d mappings",
                show->catalog.set_count, checkup->instrument->mappings.count);
    }
    if (checkup->options->resume) {
        finding(checkup, FINDING_NOTE, "Give its set and flags in place of --resume.",
                "the last show was not checked");
    }
    examine_namesakes(checkup);
    if (plan.assignments.count > 0 &&
        setup_first_scene(checkup->instrument, &plan) == EXIT_WRONG_CALL) {
        finding(checkup, FINDING_PROBLEM, "Mend the one named above.", "a --set is refused");
    }
    if (knobs_base(&show->mixer.master, MASTER_FLASH_LIMIT) == 0) {
        finding(checkup, FINDING_NOTE,
                "Flashing light can cause seizures. Take flash_limit out of settings.yaml.",
                "the flash limiter is off");
    }
}

// Frees `probe`.
static void examine_folder(Checkup *checkup, char *probe, const char *kept) {
    Reason reason;
    uint64_t free_bytes = 0;
    if (!file_replace(probe, (FileText){"myxo", 4}, &reason)) {
        finding(checkup, FINDING_PROBLEM, "Free some space, or make the folder writable.",
                "%s cannot be saved: %s", kept, reason.text);
    } else if (folder_free_bytes(probe, &free_bytes) && free_bytes >> 20 < FEW_MEGABYTES) {
        finding(checkup, FINDING_NOTE, "Free some space.", "under %d MB are left for %s",
                FEW_MEGABYTES, kept);
    } else {
        finding(checkup, FINDING_OK, NULL, "%s can be saved", kept);
    }
    file_delete(probe);
    free(probe);
}

void examine_folders(Checkup *checkup) {
    examine_folder(checkup, path_of_user(".doctor"), "snapshots, mappings and settings");
    examine_folder(checkup, path_of_state(".doctor"), "the state for --resume");
    const Options *options = checkup->options;
    Reason reason;
    if (options->journal) {
        examine_folder(checkup, path_beside(options->journal, ".doctor"), "the journal");
    }
    if (options->record && !destination_find(DESTINATION_RECORDING, options->record, &reason)) {
        finding(checkup, FINDING_PROBLEM, "Give --record another name.", "%s", reason.text);
    } else if (options->record) {
        examine_folder(checkup, path_beside(options->record, ".doctor"), "the recording");
    }
}
