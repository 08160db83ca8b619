// Polling works the same for every editor's way of saving, and on every file system.
#include "live/file_watcher.h"

#include <string.h>

#include "base/worker.h"
#include "os/clock.h"
#include "scene/scene_file.h"

static const double POLL_SECONDS = 0.1;
enum { POLLS_BETWEEN_LISTINGS = 10 };

typedef struct {
    char *path;
    FileRole role;
    uint32_t loaded; // the stamp of the version that the show has
    uint32_t seen;   // at the last poll
    bool is_broken;  // a scene that could not be read
} Watched;

struct Watcher {
    Queue *events;
    Registry *registry;
    Saver *saver;
    Worker worker;
    Watched *files;
    int file_count;
    Watched *folders;
    int folder_count;
    int shaders_known;
};

Watcher *watcher_create(Queue *events, Registry *registry, WaitingSaves *waiting) {
    Watcher *watcher = memory_zeroed(1, sizeof *watcher);
    watcher->events = events;
    watcher->registry = registry;
    watcher->saver = saver_create(waiting, events, registry_specs(registry));
    return watcher;
}

static Watched *watch(Watcher *watcher, const char *path, FileRole role, bool is_loaded) {
    for (int i = 0; i < watcher->file_count; i++) {
        if (strcmp(watcher->files[i].path, path) == 0) {
            return &watcher->files[i];
        }
    }
    Watched *file = ARRAY_APPEND(watcher->files, watcher->file_count);
    *file = (Watched){text_copy(path), role, .loaded = is_loaded ? file_stamp(path) : 0};
    return file;
}

static void watch_shader(Watcher *watcher, const char *path, bool is_loaded) {
    char *canonical = path_canonical(path);
    TextList siblings = {0};
    format_list_siblings(canonical, &siblings);
    watch(watcher, canonical, FILE_SHADER, is_loaded);
    for (int i = 0; i < siblings.count; i++) {
        watch(watcher, siblings.items[i], FILE_SHADER, true);
    }
    free(canonical);
    text_list_free(&siblings);
}

// A scene may have been saved before the shader that it names.
static void retry_broken_scenes(Watcher *watcher) {
    for (Watched *file = watcher->files; file < watcher->files + watcher->file_count; file++) {
        file->loaded = file->is_broken ? 0 : file->loaded;
    }
}

static void watch_known_shaders(Watcher *watcher) {
    TextList paths = {0};
    registry_list_paths(watcher->registry, &paths);
    for (; watcher->shaders_known < paths.count; watcher->shaders_known++) {
        watch_shader(watcher, paths.items[watcher->shaders_known], true);
        retry_broken_scenes(watcher);
    }
    text_list_free(&paths);
}

// Parsing it here has the registry read the shaders that it names, so the frame need not. False if
// it is broken.
static bool fetch_shaders_of(Watcher *watcher, const FileChange *scene) {
    Problems ignored = {0};
    scene_destroy(
        scene_parse(scene->path, scene->text, registry_specs(watcher->registry), &ignored));
    bool is_sound = ignored.count == 0;
    problems_free(&ignored);
    watch_known_shaders(watcher);
    return is_sound;
}

static void watch_contents(Watcher *watcher, const Watched *folder, bool are_loaded, int depth) {
    TextList paths = {0};
    folder_list(folder->path, &paths);
    for (int i = 0; i < paths.count; i++) {
        if (folder->role == FILE_SHADER && depth < DEEPEST_SHADER_FOLDER &&
            folder_exists(paths.items[i])) {
            watch_contents(watcher, &(Watched){.path = paths.items[i], .role = FILE_SHADER},
                           are_loaded, depth + 1);
        } else if (folder->role == FILE_SHADER && format_is_shader(paths.items[i])) {
            watch_shader(watcher, paths.items[i], are_loaded);
        } else if (folder->role != FILE_SHADER && path_is_yaml(paths.items[i])) {
            watch(watcher, paths.items[i], folder->role, are_loaded);
        }
    }
    text_list_free(&paths);
}

void watcher_add_file(Watcher *watcher, const char *path, FileRole role) {
    watch(watcher, path, role, true);
}

void watcher_add_text(Watcher *watcher, const char *path, FileRole role, FileText known) {
    Watched *file = watch(watcher, path, role, true);
    Problems ignored = {0};
    FileText text = file_read(path, &ignored);
    file->loaded = text.bytes && !file_text_equal(text, known) ? 0 : file->loaded;
    problems_free(&ignored);
    free(text.bytes);
}

void watcher_add_folder(Watcher *watcher, const char *path, FileRole role) {
    Watched *folder = ARRAY_APPEND(watcher->folders, watcher->folder_count);
    *folder = (Watched){.path = text_copy(path), .role = role};
    watch_contents(watcher, folder, true, 0);
}

static void poll_file(Watcher *watcher, int index) {
    Watched *file = &watcher->files[index];
    uint32_t stamp = file_stamp(file->path);
    bool is_at_rest = stamp == file->seen; // an editor may be halfway through writing it
    file->seen = stamp;
    if (stamp == 0 || stamp == file->loaded || !is_at_rest) {
        return;
    }
    Problems problems = {0};
    Event event = {
        .kind = EVENT_FILE,
        .time = clock_seconds(),
        .file = {file->role, text_copy(file->path), file_read(file->path, &problems)},
    };
    bool is_unreadable = problems_report(&problems);
    if (!is_unreadable && file->role == FILE_SCENE) {
        bool is_sound = fetch_shaders_of(watcher, &event.file);
        file = &watcher->files[index]; // the list may have moved
        file->is_broken = !is_sound;
    } else if (file->role == FILE_SHADER) {
        retry_broken_scenes(watcher);
    } else if (!is_unreadable) {
        saver_foresee(watcher->saver, &event.file);
    }
    bool was_sent = !is_unreadable && event_push(watcher->events, event);
    if (is_unreadable) {
        event_free(&event);
    }
    file->loaded = was_sent || is_unreadable ? stamp : file->loaded;
}

Saver *watcher_saver(Watcher *watcher) {
    return watcher->saver;
}

// So that our own saves are not read back as the user's.
static void note_save(void *watcher, const char *path, FileRole role, uint32_t stamp) {
    watch(watcher, path, role, true)->loaded = stamp;
}

static void poll_until_stopped(void *context) {
    Watcher *watcher = context;
    for (int i = 0; i < watcher->folder_count; i++) { // so that a newcomer finds where files go
        char *inside = text_format("%s/", watcher->folders[i].path);
        folder_create_for(inside, &(Reason){0});
        free(inside);
    }
    for (unsigned polls = 0; worker_rest(&watcher->worker, POLL_SECONDS); polls++) {
        saver_write(watcher->saver, false, note_save, watcher);
        if (polls % POLLS_BETWEEN_LISTINGS == 0) {
            watch_known_shaders(watcher);
        }
        for (int i = 0; i < watcher->folder_count && polls % POLLS_BETWEEN_LISTINGS == 0; i++) {
            watch_contents(watcher, &watcher->folders[i], false, 0);
        }
        for (int i = 0; i < watcher->file_count; i++) {
            poll_file(watcher, i);
        }
    }
    saver_write(watcher->saver, true, note_save, watcher);
}

void watcher_start(Watcher *watcher) {
    watch_known_shaders(watcher);
    worker_start(&watcher->worker, "watcher", poll_until_stopped, watcher);
}

static void free_list(Watched *list, int count) {
    for (int i = 0; i < count; i++) {
        free(list[i].path);
    }
    free(list);
}

bool watcher_stop(Watcher *watcher) {
    bool has_stopped = !watcher || worker_stop(&watcher->worker);
    if (watcher && has_stopped) {
        free(watcher->saver);
        free_list(watcher->files, watcher->file_count);
        free_list(watcher->folders, watcher->folder_count);
        free(watcher);
    }
    return has_stopped;
}
