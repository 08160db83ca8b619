#include "edit/file_history.h"

#include <string.h>

#include "base/open_problems.h"
#include "show/show_files.h"

static FileState copy_of(FileState state) {
    return state.path ? (FileState){text_copy(state.path), file_text_copy(state.text)} : state;
}

void file_step_add(FileStep *step, FileRole role, FileState before, FileState after) {
    *ARRAY_APPEND(step->edits, step->count) = (FileEdit){role, copy_of(before), copy_of(after)};
}

void file_step_free(FileStep *step) {
    for (const FileEdit *edit = step->edits; edit < step->edits + step->count; edit++) {
        free(edit->before.path);
        free(edit->before.text.bytes);
        free(edit->after.path);
        free(edit->after.text.bytes);
    }
    free(step->edits);
    *step = (FileStep){0};
}

static void tell_of_rename(const FileHistory *history, const char *from, const char *to) {
    char *names[] = {path_stem(from), path_stem(to)};
    history->on_scene_renamed(history->context, names[0], names[1]);
    free(names[0]);
    free(names[1]);
}

static bool have_one_path(FileState first, FileState second) {
    return first.path && second.path && strcmp(first.path, second.path) == 0;
}

// A renamed file is written anew before the old one goes, unless some disks take the two for one.
static void save(const Outlets *outlets, FileRole role, FileState from, FileState to,
                 Command *command) {
    bool stays = have_one_path(from, to);
    bool goes_first = from.path && !stays && (!to.path || text_same(from.path, to.path));
    Save removal = {role, from.path, from.text, .removes = true, .ends_rename = !goes_first};
    if (goes_first) {
        outlets_save(outlets, removal, command);
    }
    if (to.path) {
        outlets_save(outlets,
                     (Save){role, to.path, stays ? from.text : (FileText){0}, .after = to.text},
                     command);
    }
    if (from.path && !stays && !goes_first) {
        outlets_save(outlets, removal, command);
    }
}

static void change(const FileHistory *history, FileRole role, FileState from, FileState to,
                   Command *command) {
    Show *show = history->show;
    bool stays = have_one_path(from, to);
    if (!to.path) {
        show_lose_file(show, from.path);
    } else if (stays || !from.path) {
        Problems problems = {0};
        show_load_file(show, role, to.path, to.text, &problems);
        // A broken scene comes back as it was when it was deleted.
        if (problems.count > 0 && role == FILE_SCENE && !from.path) {
            catalog_store_saved(&show->catalog, to.path, to.text);
        }
        problems_post(&problems, to.path);
        problems_report(&problems);
    } else {
        show_rename_file(show, role, from.path, to.path, to.text);
        if (role == FILE_SCENE) {
            tell_of_rename(history, from.path, to.path);
        }
    }
    save(&show->outlets, role, from, to, command);
}

void file_history_do(FileHistory *history, FileStep step, Command *command) {
    command->note = step.summary;
    for (const FileEdit *edit = step.edits; edit < step.edits + step.count; edit++) {
        change(history, edit->role, edit->before, edit->after, command);
    }
    if (history->count == MOST_FILE_UNDOS) {
        file_step_free(&history->steps[0]);
        memmove(history->steps, history->steps + 1, (size_t)--history->count * sizeof step);
    }
    history->steps[history->count++] = step;
}

// No bytes if the show has no such file.
static FileText text_in_show(const Show *show, const char *path) {
    int entry = catalog_find_path(&show->catalog, path);
    for (int i = 0; i < show->sets.known_count; i++) {
        if (strcmp(show->sets.known[i].path, path) == 0) {
            return show->sets.known[i].text;
        }
    }
    return entry >= 0 ? show->catalog.entries[entry].text : (FileText){0};
}

// NULL unless an undo would lose what has been written since.
static const char *find_changed_since(const Show *show, const FileEdit *edit) {
    const char *paths[] = {edit->before.path, edit->after.path};
    FileText now = paths[1] ? text_in_show(show, paths[1]) : (FileText){0};
    if (paths[1] && !(now.bytes && file_text_equal(now, edit->after.text))) {
        return paths[1];
    }
    bool was_given_up = paths[0] && !have_one_path(edit->before, edit->after);
    return was_given_up && text_in_show(show, paths[0]).bytes ? paths[0] : NULL;
}

static bool take_back(const FileHistory *history, const FileStep *step, Command *command) {
    for (const FileEdit *edit = step->edits; edit < step->edits + step->count; edit++) {
        const char *changed = find_changed_since(history->show, edit);
        if (changed) {
            return refuse(
                &command->note,
                "%s has been changed by another program since, so this cannot be undone: %s",
                path_name(changed), step->summary.text);
        }
    }
    text_put(command->note.text, sizeof command->note.text, "undone: %s", step->summary.text);
    // In their own order, so that a scene has its name before a set uses that.
    for (const FileEdit *edit = step->edits; edit < step->edits + step->count; edit++) {
        change(history, edit->role, edit->after, edit->before, command);
    }
    return true;
}

bool file_history_undo(FileHistory *history, Command *command) {
    if (history->count == 0) {
        return refuse(&command->note, "nothing to undo");
    }
    FileStep *step = &history->steps[--history->count];
    bool ok = take_back(history, step, command);
    file_step_free(step);
    return ok;
}

const char *file_history_last(const FileHistory *history) {
    return history->count > 0 ? history->steps[history->count - 1].summary.text : "";
}

void file_history_free(FileHistory *history) {
    while (history->count > 0) {
        file_step_free(&history->steps[--history->count]);
    }
}
