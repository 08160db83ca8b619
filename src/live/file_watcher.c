// Polling works the same for every editor's way of saving, and on every file system.
#include "live/file_watcher.h"

#include <string.h>

#include "base/file_type.h"
#include "base/log.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "engine/document_kind.h"
#include "engine/folder_media.h"
#include "engine/set_fetch.h"
#include "media/recording_mark.h"
#include "os/clock.h"
#include "scene/scene_file.h"

static const double POLL_SECONDS = 0.1;
// A clip takes long to copy, and the copy may pause.
enum { POLLS_BETWEEN_LISTINGS = 10, MEDIA_POLLS_AT_REST = 10 };
// Some editors take a file away before they write it again.
enum { POLLS_UNTIL_GONE = 10 };

typedef struct {
    char *path;
    FileRole role;
    uint32_t loaded;   // the stamp of the version that the show has
    uint32_t seen;     // at the last poll
    bool is_broken;    // a scene that could not be read
    bool may_be_other; // it is named as a shader may be, but has not been seen to hold one
    int polls_at_rest;
    int polls_to_gone;    // 0 unless it has been there
    bool is_set;          // a folder whose pictures and clips are scenes
    const char *found_in; // for one of those that was not in the set at the start, its folder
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
    FileChange *unread;
    int unread_count;
};

Watcher *watcher_create(Queue *events, Registry *registry, WaitingSaves *waiting) {
    Watcher *watcher = memory_zeroed(1, sizeof *watcher);
    watcher->events = events;
    watcher->registry = registry;
    watcher->saver = saver_create(waiting, events, registry_specs(registry));
    return watcher;
}

static RecordedReads *reads_of(const Watcher *watcher) {
    return registry_specs(watcher->registry).reads;
}

static Watched *watch(Watcher *watcher, const char *path, FileRole role, bool is_loaded) {
    for (int i = 0; i < watcher->file_count; i++) {
        if (strcmp(watcher->files[i].path, path) == 0) {
            return &watcher->files[i];
        }
    }
    Watched *file = ARRAY_APPEND(watcher->files, watcher->file_count);
    *file = (Watched){text_copy(path), role, .loaded = is_loaded ? file_stamp(path) : 0};
    file->polls_to_gone = file->loaded ? POLLS_UNTIL_GONE : 0;
    return file;
}

static Watched *watch_shader(Watcher *watcher, const char *path, bool is_loaded) {
    char *canonical = path_canonical(path);
    TextList siblings = {0};
    format_list_siblings(canonical, &siblings);
    ptrdiff_t index = watch(watcher, canonical, FILE_SHADER, is_loaded) - watcher->files;
    // A snapshot, a cue and a new reading each name it by this path.
    recorded_reads_foresee(reads_of(watcher), READ_KIND, canonical);
    recorded_reads_foresee(reads_of(watcher), READ_CANONICAL, canonical);
    for (int i = 0; i < siblings.count; i++) {
        watch(watcher, siblings.items[i], FILE_SHADER, true);
    }
    free(canonical);
    text_list_free(&siblings);
    return &watcher->files[index];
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
        watch_shader(watcher, paths.items[watcher->shaders_known], true)->may_be_other = false;
        retry_broken_scenes(watcher);
    }
    text_list_free(&paths);
}

// Parsing it here has the registry read the shaders that it names, so the frame need not. False if
// it is broken.
static bool fetch_shaders_of(Watcher *watcher, const char *path, FileText text) {
    Problems ignored = {0};
    scene_destroy(scene_parse(path, text, registry_specs(watcher->registry), &ignored));
    bool is_sound = ignored.count == 0;
    problems_free(&ignored);
    watch_known_shaders(watcher);
    return is_sound;
}

static bool send_file(Watcher *watcher, FileRole role, const char *path, FileText text) {
    FileChange file = {role, text_copy(path), file_text_copy(text)};
    return event_push(watcher->events, (Event){EVENT_FILE, clock_seconds(), .file = file});
}

// The show reads a set without the disk, so what it names goes ahead. False if the queue is full.
static bool send_files_of(Watcher *watcher, const FileChange *set) {
    Catalog named = {.nodes = registry_specs(watcher->registry)};
    set_fetch_quietly(&named, set->path, set->text);
    bool were_sent = true;
    for (const CatalogEntry *entry = named.entries; entry < named.entries + named.entry_count;
         entry++) {
        fetch_shaders_of(watcher, entry->path, entry->text);
        if (!format_holds_shader(entry->path, entry->text.bytes)) {
            watch(watcher, entry->path, FILE_SCENE, true)->role = FILE_SCENE;
        }
        were_sent &= send_file(watcher, FILE_IN_SET, entry->path, entry->text);
    }
    catalog_free(&named);
    return were_sent;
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
            int known = watcher->file_count;
            Watched *file = watch_shader(watcher, paths.items[i], are_loaded);
            file->may_be_other |= file >= watcher->files + known && format_is_shader(file->path);
        } else if (folder->role == FILE_ASIDE) {
            bool is_resource = path_is_resource(paths.items[i]); // a show starts with none listed
            if (is_resource || path_is_media(paths.items[i])) {
                watch(watcher, paths.items[i], FILE_ASIDE, are_loaded && !is_resource);
            }
        } else if (folder->role != FILE_SHADER && path_is_yaml(paths.items[i])) {
            watch(watcher, paths.items[i], folder->role, are_loaded);
        } else if (folder->is_set && path_is_media(paths.items[i])) {
            int known = watcher->file_count;
            Watched *file = watch(watcher, paths.items[i], FILE_SCENE, are_loaded);
            file->found_in = watcher->file_count > known ? folder->path : file->found_in;
        }
    }
    text_list_free(&paths);
}

void watcher_add_file(Watcher *watcher, const char *path, FileRole role) {
    watch(watcher, path, role, true);
}

void watcher_add_text(Watcher *watcher, const char *path, FileRole role, FileText known) {
    Watched *file = watch(watcher, path, role, true);
    FileText text = file_read(path, NULL);
    file->loaded = text.bytes && !file_text_equal(text, known) ? 0 : file->loaded;
    free(text.bytes);
}

void watcher_add_unread_scene(Watcher *watcher, const char *path, FileText text) {
    *ARRAY_APPEND(watcher->unread, watcher->unread_count) =
        (FileChange){FILE_SCENE, text_copy(path), file_text_copy(text)};
}

static void add_folder(Watcher *watcher, Watched folder) {
    *ARRAY_APPEND(watcher->folders, watcher->folder_count) = folder;
    watch_contents(watcher, &folder, true, 0);
}

void watcher_add_folder(Watcher *watcher, const char *path, FileRole role) {
    add_folder(watcher, (Watched){.path = text_copy(path), .role = role});
}

void watcher_add_set_folder(Watcher *watcher, const char *path) {
    add_folder(watcher, (Watched){.path = text_copy(path), .role = FILE_SCENE, .is_set = true});
}

// Neither a scene's own logo nor the show's own recording joins the set. A recording or a download
// may stay empty for a while, and what it is cannot be told until then.
static bool is_kept_out(const Watched *file) {
    if (!file->found_in) {
        return false;
    }
    TextList scenes = {0};
    folder_media_list(NULL, file->found_in, &scenes);
    bool joins = text_list_has(&scenes, file->path) && file_status(file->path).size > 0 &&
                 !file_is_recording(file->path, NULL);
    text_list_free(&scenes);
    return !joins;
}

// A scene of the user's may have stood in for a shipped one of its name.
static void offer_shipped_namesake(Watcher *watcher, const char *gone) {
    char *stem = path_stem(gone);
    for (int i = 0; i < 2 && path_is_yaml(gone); i++) {
        char *name = text_format("scenes/%s%s.yaml", i ? "overlays/" : "", stem);
        char *path = path_shipped(name);
        FileText text = file_read(path, NULL);
        if (text.bytes) {
            send_file(watcher, FILE_ASIDE, path, text);
        }
        free(text.bytes);
        free(path);
        free(name);
    }
    free(stem);
}

// If its folder has gone too, as with a stick that is pulled, the show keeps what it has read.
static void notice_absence(Watcher *watcher, Watched *file) {
    if (file->polls_to_gone == 0 || --file->polls_to_gone > 0) {
        return;
    }
    char *folder = path_beside(file->path, ".");
    if (folder_exists(folder) && send_file(watcher, FILE_GONE, file->path, (FileText){"", 0})) {
        file->loaded = 0;
        offer_shipped_namesake(watcher, file->path);
    } else {
        file->polls_to_gone = POLLS_UNTIL_GONE;
    }
    free(folder);
}

static void poll_file(Watcher *watcher, int index) {
    Watched *file = &watcher->files[index];
    uint32_t stamp = file_stamp(file->path);
    if (stamp == 0) {
        notice_absence(watcher, file);
    } else {
        file->polls_to_gone = POLLS_UNTIL_GONE;
    }
    bool is_media =
        file->role == FILE_ASIDE || (file->role == FILE_SCENE && path_is_media(file->path));
    bool is_news = stamp != 0 && stamp != file->loaded;
    // An editor may be halfway through writing it.
    file->polls_at_rest = is_news && stamp == file->seen ? file->polls_at_rest + 1 : 0;
    file->seen = stamp;
    if (file->polls_at_rest < (is_media ? MEDIA_POLLS_AT_REST : 1)) {
        return;
    }
    file->may_be_other = file->may_be_other && !format_finds_shader(NULL, file->path);
    if (file->may_be_other) {
        log_line("%s is left out of the nodes: it has no mainImage, and is no Shadertoy export",
                 file->path);
    }
    if (file->may_be_other || is_kept_out(file)) {
        file->loaded = stamp;
        return;
    }
    Problems problems = {0};
    Event event = {
        .kind = EVENT_FILE,
        .time = clock_seconds(),
        .file = {file->role, text_copy(file->path),
                 is_media ? media_file_mark(file->path) : file_read_text(file->path, &problems)},
    };
    if (problems.count > 0) {
        problems_post(&problems, file->path);
    }
    bool is_unreadable = problems_report(&problems);
    // The sets folder may also hold scenes, beside the sets that name them.
    if (!is_unreadable && file->role == FILE_SET &&
        document_kind(file->path, event.file.text) == DOCUMENT_SCENE) {
        event.file.role = FILE_SCENE;
    }
    if (!is_unreadable && event.file.role == FILE_SET) {
        bool were_sent = send_files_of(watcher, &event.file);
        file = &watcher->files[index]; // the list may have moved
        stamp = were_sent ? stamp : file->loaded;
    } else if (!is_unreadable && event.file.role == FILE_SCENE) {
        bool is_sound = fetch_shaders_of(watcher, event.file.path, event.file.text);
        file = &watcher->files[index]; // the list may have moved
        file->is_broken = !is_sound;
    } else if (file->role == FILE_SHADER) {
        recorded_reads_refresh(reads_of(watcher)); // for a frame that has to compile it itself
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
    Watched *file = watch(watcher, path, role, true);
    file->loaded = stamp;
    file->polls_to_gone = stamp ? POLLS_UNTIL_GONE : 0;
    if (!stamp && role == FILE_SCENE) {
        offer_shipped_namesake(watcher, path);
    }
}

static void poll_until_stopped(void *context) {
    Watcher *watcher = context;
    for (int i = 0; i < watcher->folder_count; i++) { // so that a newcomer finds where files go
        char *inside = text_format("%s/", watcher->folders[i].path);
        folder_create_for(inside, &(Reason){0});
        free(inside);
    }
    for (int i = 0; i < watcher->unread_count && worker_rest(&watcher->worker, 0); i++) {
        fetch_shaders_of(watcher, watcher->unread[i].path, watcher->unread[i].text);
    }
    for (unsigned polls = 0; worker_rest(&watcher->worker, POLL_SECONDS); polls++) {
        saver_write(watcher->saver, false, note_save, watcher);
        if (polls % POLLS_BETWEEN_LISTINGS == 0) {
            watch_known_shaders(watcher);
            recorded_reads_refresh(reads_of(watcher));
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
        for (int i = 0; i < watcher->unread_count; i++) {
            file_change_free(&watcher->unread[i]);
        }
        free(watcher->unread);
        free_list(watcher->files, watcher->file_count);
        free_list(watcher->folders, watcher->folder_count);
        free(watcher);
    }
    return has_stopped;
}
