#include "base/recorded_reads.h"

#include <pthread.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"

// Without `hear`, the answers are pinned ones; with it, those that it has been told.
static struct {
    pthread_mutex_t lock;
    json_t *answers;
    void (*hear)(void *context, const RecordedRead *note);
    void *context;
} reads = {.lock = PTHREAD_MUTEX_INITIALIZER};

// True if it is news.
static bool store(const RecordedRead *note) {
    char *key = text_format("%c%s", note->question, note->subject);
    json_t *answer = json_stringn_nocheck(note->answer.bytes, note->answer.size);
    reads.answers = reads.answers ? reads.answers : json_object();
    bool is_news = !json_equal(answer, json_object_get(reads.answers, key));
    json_object_set_new_nocheck(reads.answers, key, answer);
    free(key);
    return is_news;
}

static FileText pinned(ReadKind question, const char *subject) {
    char *key = text_format("%c%s", question, subject);
    pthread_mutex_lock(&reads.lock);
    const json_t *json = reads.hear ? NULL : json_object_get(reads.answers, key);
    FileText answer =
        json ? file_text_copy((FileText){(char *)json_string_value(json), json_string_length(json)})
             : (FileText){0};
    pthread_mutex_unlock(&reads.lock);
    free(key);
    return answer;
}

static FileText listing_of(const char *folder) {
    TextList paths = {0};
    TextBuilder all = {0};
    folder_list(folder, &paths);
    text_append(&all, "%s", "");
    for (int i = 0; i < paths.count; i++) {
        text_append(&all, "%s%c", paths.items[i], '\0');
    }
    text_list_free(&paths);
    return (FileText){all.chars, all.length};
}

static FileText look(ReadKind question, const char *subject, Problems *problems) {
    char *answer = NULL;
    switch (question) {
    case READ_TEXT:
        return file_read(subject, problems);
    case READ_LISTING:
        return listing_of(subject);
    case READ_KIND:
        answer = text_copy(folder_exists(subject) ? "folder" : file_exists(subject) ? "file" : "");
        break;
    case READ_CANONICAL:
        answer = path_canonical(subject);
        break;
    default:
        answer = question == READ_SHIPPED ? path_shipped(subject) : path_of_user(subject);
    }
    return (FileText){answer, strlen(answer)};
}

static FileText ask(ReadKind question, const char *subject, Problems *problems) {
    FileText answer = pinned(question, subject);
    if (answer.bytes) {
        return answer;
    }
    RecordedRead note = {question, (char *)subject, look(question, subject, problems)};
    pthread_mutex_lock(&reads.lock);
    if (reads.hear && note.answer.bytes && store(&note)) {
        reads.hear(reads.context, &note);
    }
    pthread_mutex_unlock(&reads.lock);
    return note.answer;
}

static bool is_of_kind(const char *path, const char *kind) {
    char *answer = ask(READ_KIND, path, NULL).bytes;
    bool is_so = strcmp(answer, kind) == 0;
    free(answer);
    return is_so;
}

FileText recorded_file_read(const char *path, Problems *problems) {
    return ask(READ_TEXT, path, problems);
}

bool recorded_file_exists(const char *path) {
    return is_of_kind(path, "file");
}

bool recorded_folder_exists(const char *path) {
    return is_of_kind(path, "folder");
}

void recorded_folder_list(const char *folder, TextList *paths) {
    FileText all = ask(READ_LISTING, folder, NULL);
    for (size_t at = 0; at < all.size; at += strlen(all.bytes + at) + 1) {
        text_list_add(paths, text_copy(all.bytes + at));
    }
    free(all.bytes);
}

char *recorded_path_canonical(const char *path) {
    return ask(READ_CANONICAL, path, NULL).bytes;
}

char *recorded_path_shipped(const char *name) {
    return ask(READ_SHIPPED, name, NULL).bytes;
}

char *recorded_path_of_user(const char *name) {
    return ask(READ_OF_USER, name, NULL).bytes;
}

void recorded_reads_watch(void (*hear)(void *context, const RecordedRead *note), void *context) {
    pthread_mutex_lock(&reads.lock);
    json_decref(reads.answers);
    reads.answers = NULL;
    reads.hear = hear;
    reads.context = context;
    pthread_mutex_unlock(&reads.lock);
}

void recorded_reads_pin(const RecordedRead *note) {
    pthread_mutex_lock(&reads.lock);
    store(note);
    pthread_mutex_unlock(&reads.lock);
}

void recorded_reads_clear(void) {
    recorded_reads_watch(NULL, NULL);
}
