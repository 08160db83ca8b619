#include "base/recorded_reads.h"

#include <SDL_thread.h>
#include <jansson.h>
#include <stdatomic.h>
#include <string.h>

#include "base/file_type.h"
#include "base/known_answers.h"
#include "base/memory.h"
#include "os/lock.h"

// Without `hear`, the answers are pinned ones; with it, those that it has been told.
struct RecordedReads {
    Lock lock;
    json_t *answers;
    bool is_replay;
    void (*hear)(void *context, const RecordedRead *note);
    void *context;
    OutputGuard *guard;
    bool remembers;
    KnownAnswers known;
    _Atomic SDL_threadID spared; // 0 for none
};

RecordedReads *recorded_reads_create(void) {
    RecordedReads *reads = memory_zeroed(1, sizeof *reads);
    reads->answers = memory_checked(json_object());
    return reads;
}

void recorded_reads_destroy(RecordedReads *reads) {
    if (reads) {
        json_decref(reads->answers);
        known_answers_free(&reads->known);
        free(reads);
    }
}

static char *key_of(ReadKind question, const char *subject) {
    return text_format("%c%s", question, subject);
}

// True if it is news.
static bool store(RecordedReads *reads, const RecordedRead *note) {
    char *key = key_of(note->question, note->subject);
    json_t *answer = json_stringn_nocheck(note->answer.bytes, note->answer.size);
    bool is_news = !json_equal(answer, json_object_get(reads->answers, key));
    json_object_set_new_nocheck(reads->answers, key, answer);
    free(key);
    return is_news;
}

static FileText pinned(RecordedReads *reads, ReadKind question, const char *subject) {
    char *key = key_of(question, subject);
    lock_take(&reads->lock);
    const json_t *json = reads->hear ? NULL : json_object_get(reads->answers, key);
    FileText answer =
        json ? file_text_copy((FileText){(char *)json_string_value(json), json_string_length(json)})
             : (FileText){0};
    bool is_new_question =
        question == READ_MEDIA || question == READ_DEMO || question == READ_PASSES;
    if (!json && reads->is_replay && is_new_question) { // older journals never asked
        answer = (FileText){text_copy(""), 0};
    }
    lock_release(&reads->lock);
    free(key);
    return answer;
}

static FileText listing_of(const char *folder, bool is_of_media) {
    TextList paths = {0};
    TextBuilder all = {0};
    folder_list(folder, &paths);
    text_append(&all, "%s", "");
    for (int i = 0; i < paths.count; i++) {
        if (!is_of_media || (path_is_media(paths.items[i]) && file_exists(paths.items[i]))) {
            text_append(&all, "%s%c", paths.items[i], '\0');
        }
    }
    text_list_free(&paths);
    return (FileText){all.chars, all.length};
}

static char *path_of_demo(const char *name) {
    char *within = text_format("scenes/demos/%s/%s.yaml", name, name);
    char *path = path_shipped(within);
    free(within);
    if (!file_exists(path)) {
        path[0] = '\0';
    }
    return path;
}

static FileText look(ReadKind question, const char *subject, Problems *problems) {
    char *answer = NULL;
    switch (question) {
    case READ_TEXT:
        return file_read_text(subject, problems);
    case READ_LISTING:
    case READ_MEDIA:
        return listing_of(subject, question == READ_MEDIA);
    case READ_KIND:
        answer = text_copy(folder_exists(subject) ? "folder" : file_exists(subject) ? "file" : "");
        break;
    case READ_CANONICAL:
        answer = path_canonical(subject);
        break;
    case READ_DEMO:
        answer = path_of_demo(subject);
        break;
    case READ_FROM_HOME:
        answer = path_beside("", subject);
        break;
    default:
        answer = question == READ_SHIPPED ? path_shipped(subject) : path_of_user(subject);
    }
    return (FileText){answer, strlen(answer)};
}

static bool is_remembered(const RecordedReads *reads, ReadKind question) {
    return reads && reads->remembers &&
           (question == READ_KIND || question == READ_CANONICAL || question == READ_TEXT);
}

static FileText recall_or_look(RecordedReads *reads, ReadKind question, const char *subject,
                               Problems *problems) {
    if (!is_remembered(reads, question)) {
        return look(question, subject, problems);
    }
    char *key = key_of(question, subject);
    FileText answer =
        reads->spared == SDL_ThreadID() ? known_answers_get(&reads->known, key) : (FileText){0};
    if (!answer.bytes) {
        uint32_t stamp = question == READ_TEXT ? file_stamp(subject) : 0;
        answer = look(question, subject, problems);
        known_answers_put(&reads->known, key, answer, stamp);
    }
    free(key);
    return answer;
}

static void tell(RecordedReads *reads, const RecordedRead *note) {
    lock_take(&reads->lock);
    if (reads->hear && note->answer.bytes && store(reads, note)) {
        reads->hear(reads->context, note);
    }
    lock_release(&reads->lock);
}

static FileText ask(RecordedReads *reads, ReadKind question, const char *subject,
                    Problems *problems) {
    if (!reads) {
        return look(question, subject, problems);
    }
    FileText answer = pinned(reads, question, subject);
    if (!answer.bytes) {
        answer = recall_or_look(reads, question, subject, problems);
        tell(reads, &(RecordedRead){question, (char *)subject, answer});
    }
    return answer;
}

bool recorded_file_passes(RecordedReads *reads, const char *path,
                          bool (*test)(const char *path, const char *text)) {
    FileText known = reads ? pinned(reads, READ_PASSES, path) : (FileText){0};
    FileText text = known.bytes ? (FileText){0} : file_read_text(path, NULL);
    bool passes = known.size > 0 || (text.bytes && test(path, text.bytes));
    if (reads && passes) {
        tell(reads, &(RecordedRead){READ_PASSES, (char *)path, {"yes", strlen("yes")}});
    }
    free(known.bytes);
    free(text.bytes);
    return passes;
}

static bool is_of_kind(RecordedReads *reads, const char *path, const char *kind) {
    char *answer = ask(reads, READ_KIND, path, NULL).bytes;
    bool is_so = answer && strcmp(answer, kind) == 0;
    free(answer);
    return is_so;
}

FileText recorded_file_read(RecordedReads *reads, const char *path, Problems *problems) {
    recorded_reads_note_input(reads, path);
    return ask(reads, READ_TEXT, path, problems);
}

bool recorded_file_exists(RecordedReads *reads, const char *path) {
    return is_of_kind(reads, path, "file");
}

FileText recorded_file_read_if_there(RecordedReads *reads, const char *path, Problems *problems) {
    return recorded_file_exists(reads, path) ? recorded_file_read(reads, path, problems)
                                             : (FileText){0};
}

bool recorded_folder_exists(RecordedReads *reads, const char *path) {
    return is_of_kind(reads, path, "folder");
}

// Frees the listing.
static void add_listed(FileText all, TextList *paths) {
    for (size_t at = 0; at < all.size; at += strlen(all.bytes + at) + 1) {
        text_list_add(paths, text_copy(all.bytes + at));
    }
    free(all.bytes);
}

void recorded_folder_list(RecordedReads *reads, const char *folder, TextList *paths) {
    add_listed(ask(reads, READ_LISTING, folder, NULL), paths);
}

void recorded_folder_media(RecordedReads *reads, const char *folder, TextList *paths) {
    add_listed(ask(reads, READ_MEDIA, folder, NULL), paths);
}

// A replay may have another home folder than its night had.
char *recorded_path_beside(RecordedReads *reads, const char *file, const char *path) {
    return path_is_from_home(path) ? ask(reads, READ_FROM_HOME, path, NULL).bytes
                                   : path_beside(file, path);
}

char *recorded_path_canonical(RecordedReads *reads, const char *path) {
    return ask(reads, READ_CANONICAL, path, NULL).bytes;
}

char *recorded_path_shipped(RecordedReads *reads, const char *name) {
    return ask(reads, READ_SHIPPED, name, NULL).bytes;
}

char *recorded_path_of_user(RecordedReads *reads, const char *name) {
    return ask(reads, READ_OF_USER, name, NULL).bytes;
}

char *recorded_path_of_demo(RecordedReads *reads, const char *name) {
    return ask(reads, READ_DEMO, name, NULL).bytes;
}

void recorded_reads_set_guard(RecordedReads *reads, OutputGuard *guard) {
    reads->guard = guard;
}

OutputGuard *recorded_reads_guard(const RecordedReads *reads) {
    return reads->guard;
}

void recorded_reads_note_input(RecordedReads *reads, const char *path) {
    if (reads && reads->guard) {
        output_guard_add_input(reads->guard, path);
    }
}

void recorded_reads_remember(RecordedReads *reads) {
    reads->remembers = true;
}

void recorded_reads_spare_this_thread(RecordedReads *reads) {
    reads->spared = SDL_ThreadID();
}

void recorded_reads_foresee(RecordedReads *reads, ReadKind question, const char *subject) {
    if (!is_remembered(reads, question)) {
        return;
    }
    if (question == READ_TEXT && file_stamp(subject) == 0) { // a pipe, if anything, and may block
        char *key = key_of(question, subject);
        known_answers_put(&reads->known, key, (FileText){0}, 0);
        free(key);
    } else {
        free(recall_or_look(reads, question, subject, NULL).bytes);
    }
}

static void refresh_answer(void *reads, const char *key, uint32_t stamp) {
    if (key[0] != READ_TEXT || file_stamp(key + 1) != stamp) {
        recorded_reads_foresee(reads, (ReadKind)key[0], key + 1);
    }
}

void recorded_reads_refresh(RecordedReads *reads) {
    if (reads) {
        known_answers_each(&reads->known, refresh_answer, reads);
    }
}

void recorded_reads_watch(RecordedReads *reads,
                          void (*hear)(void *context, const RecordedRead *note), void *context) {
    lock_take(&reads->lock);
    json_object_clear(reads->answers);
    reads->hear = hear;
    reads->context = context;
    lock_release(&reads->lock);
}

void recorded_reads_pin(RecordedReads *reads, const RecordedRead *note) {
    lock_take(&reads->lock);
    reads->is_replay = true;
    store(reads, note);
    lock_release(&reads->lock);
}
