#include "base/shelf.h"

#include <pthread.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"

// Without `hear`, the answers are pinned ones; with it, those that it has been told.
static struct {
    pthread_mutex_t lock;
    json_t *answers;
    void (*hear)(void *context, const ShelfNote *note);
    void *context;
} shelf = {.lock = PTHREAD_MUTEX_INITIALIZER};

// True if it is news.
static bool store(const ShelfNote *note) {
    char *key = text_format("%c%s", note->question, note->subject);
    json_t *answer = json_stringn_nocheck(note->answer.bytes, note->answer.size);
    shelf.answers = shelf.answers ? shelf.answers : json_object();
    bool is_news = !json_equal(answer, json_object_get(shelf.answers, key));
    json_object_set_new_nocheck(shelf.answers, key, answer);
    free(key);
    return is_news;
}

static FileText pinned(ShelfQuestion question, const char *subject) {
    char *key = text_format("%c%s", question, subject);
    pthread_mutex_lock(&shelf.lock);
    const json_t *json = shelf.hear ? NULL : json_object_get(shelf.answers, key);
    FileText answer =
        json ? file_text_copy((FileText){(char *)json_string_value(json), json_string_length(json)})
             : (FileText){0};
    pthread_mutex_unlock(&shelf.lock);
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

static FileText look(ShelfQuestion question, const char *subject, Problems *problems) {
    char *answer = NULL;
    switch (question) {
    case SHELF_TEXT:
        return file_read(subject, problems);
    case SHELF_LISTING:
        return listing_of(subject);
    case SHELF_KIND:
        answer = text_copy(folder_exists(subject) ? "folder" : file_exists(subject) ? "file" : "");
        break;
    case SHELF_CANONICAL:
        answer = path_canonical(subject);
        break;
    default:
        answer = question == SHELF_SHIPPED ? path_shipped(subject) : path_of_user(subject);
    }
    return (FileText){answer, strlen(answer)};
}

static FileText ask(ShelfQuestion question, const char *subject, Problems *problems) {
    FileText answer = pinned(question, subject);
    if (answer.bytes) {
        return answer;
    }
    ShelfNote note = {question, (char *)subject, look(question, subject, problems)};
    pthread_mutex_lock(&shelf.lock);
    if (shelf.hear && note.answer.bytes && store(&note)) {
        shelf.hear(shelf.context, &note);
    }
    pthread_mutex_unlock(&shelf.lock);
    return note.answer;
}

static bool is_of_kind(const char *path, const char *kind) {
    char *answer = ask(SHELF_KIND, path, NULL).bytes;
    bool is_so = strcmp(answer, kind) == 0;
    free(answer);
    return is_so;
}

FileText shelf_file_read(const char *path, Problems *problems) {
    return ask(SHELF_TEXT, path, problems);
}

bool shelf_file_exists(const char *path) {
    return is_of_kind(path, "file");
}

bool shelf_folder_exists(const char *path) {
    return is_of_kind(path, "folder");
}

void shelf_folder_list(const char *folder, TextList *paths) {
    FileText all = ask(SHELF_LISTING, folder, NULL);
    for (size_t at = 0; at < all.size; at += strlen(all.bytes + at) + 1) {
        text_list_add(paths, text_copy(all.bytes + at));
    }
    free(all.bytes);
}

char *shelf_path_canonical(const char *path) {
    return ask(SHELF_CANONICAL, path, NULL).bytes;
}

char *shelf_path_shipped(const char *name) {
    return ask(SHELF_SHIPPED, name, NULL).bytes;
}

char *shelf_path_of_user(const char *name) {
    return ask(SHELF_OF_USER, name, NULL).bytes;
}

void shelf_watch(void (*hear)(void *context, const ShelfNote *note), void *context) {
    pthread_mutex_lock(&shelf.lock);
    json_decref(shelf.answers);
    shelf.answers = NULL;
    shelf.hear = hear;
    shelf.context = context;
    pthread_mutex_unlock(&shelf.lock);
}

void shelf_pin(const ShelfNote *note) {
    pthread_mutex_lock(&shelf.lock);
    store(note);
    pthread_mutex_unlock(&shelf.lock);
}

void shelf_clear(void) {
    shelf_watch(NULL, NULL);
}
