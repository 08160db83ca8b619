#include "base/open_problems.h"

#include <string.h>

#include "base/json.h"
#include "os/lock.h"

typedef struct {
    const char *kind;
    char *subject;
    char *text;
} OpenProblem;

static struct {
    Lock lock;
    OpenProblem items[MOST_OPEN_PROBLEMS];
    int count;
} standing;

static void remove_at(int index) {
    free(standing.items[index].subject);
    free(standing.items[index].text);
    memmove(&standing.items[index], &standing.items[index + 1],
            (size_t)(--standing.count - index) * sizeof(OpenProblem));
}

static int find(const char *kind, const char *subject) {
    int index = standing.count - 1;
    while (index >= 0 && (strcmp(standing.items[index].kind, kind) != 0 ||
                          strcmp(standing.items[index].subject, subject) != 0)) {
        index--;
    }
    return index;
}

void open_problem_put(const char *kind, const char *subject, const char *text) {
    text = text ? text : "";
    lock_take(&standing.lock);
    int index = find(kind, subject);
    bool stands = index >= 0 && strcmp(standing.items[index].text, text) == 0;
    if (index >= 0 && !stands) {
        remove_at(index);
    }
    if (text[0] && !stands && standing.count < MOST_OPEN_PROBLEMS) {
        standing.items[standing.count++] = (OpenProblem){kind, text_copy(subject), text_copy(text)};
    }
    lock_release(&standing.lock);
}

void problems_post(const Problems *problems, const char *path) {
    open_problem_put("mistake", path, problems->lines.chars);
}

json_t *open_problems_describe(void) {
    json_t *list = json_array();
    lock_take(&standing.lock);
    for (const OpenProblem *each = standing.items; each < standing.items + standing.count; each++) {
        json_array_append_new(list, json_pack("{s:s, s:o, s:o}", "kind", each->kind, "subject",
                                              json_of_text(each->subject), "text",
                                              json_of_text(each->text)));
    }
    lock_release(&standing.lock);
    return list;
}
