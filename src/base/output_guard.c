#include "base/output_guard.h"

#include <inttypes.h>
#include <jansson.h>

#include "base/memory.h"
#include "base/path.h"
#include "os/lock.h"

struct OutputGuard {
    Lock lock;
    json_t *inputs; // each file's name, by its identity
    json_t *outputs;
    Reason refusal; // empty while there is none
};

OutputGuard *output_guard_create(void) {
    OutputGuard *guard = memory_zeroed(1, sizeof *guard);
    guard->inputs = memory_checked(json_object());
    guard->outputs = memory_checked(json_object());
    return guard;
}

void output_guard_destroy(OutputGuard *guard) {
    json_decref(guard->inputs);
    json_decref(guard->outputs);
    free(guard);
}

static void add(OutputGuard *guard, json_t *files, const char *name, FileStatus status) {
    if (status.kind != FILE_KIND_PLAIN) {
        return;
    }
    char key[40];
    text_put(key, sizeof key, "%" PRIx64 ":%" PRIx64, status.volume, status.identity);
    lock_take(&guard->lock);
    json_object_set_new(files, key, json_string_nocheck(name));
    const char *input = json_string_value(json_object_get(guard->inputs, key));
    const char *output = json_string_value(json_object_get(guard->outputs, key));
    if (input && output) {
        refuse(&guard->refusal, "%s is the input %s, which would be lost; choose another name",
               output, input);
    }
    lock_release(&guard->lock);
}

void output_guard_add_input(OutputGuard *guard, const char *path) {
    if (path) {
        char *absolute = path_absolute(path); // a replay moves to the show's folder
        add(guard, guard->inputs, absolute, file_status(path));
        free(absolute);
    }
}

void output_guard_add_output(OutputGuard *guard, const char *name, FileStatus status) {
    add(guard, guard->outputs, name, status);
}

bool output_guard_has_outputs(OutputGuard *guard) {
    lock_take(&guard->lock);
    bool has_any = json_object_size(guard->outputs) > 0;
    lock_release(&guard->lock);
    return has_any;
}

bool output_guard_allows(OutputGuard *guard, Reason *reason) {
    lock_take(&guard->lock);
    bool allows = !guard->refusal.text[0] || refuse(reason, "%s", guard->refusal.text);
    lock_release(&guard->lock);
    return allows;
}
