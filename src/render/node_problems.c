#include "render/node_problems.h"

#include <inttypes.h>

#include "base/open_problems.h"
#include "base/text.h"

enum { SUBJECT_SIZE = 16 };
static const char KIND[] = "node";

static bool take_back(void *subject) {
    open_problem_put(KIND, subject, NULL);
    return true;
}

void node_problems_note(NodeProblems *problems, uint32_t node_id, const char *text) {
    if (!text[0]) {
        return;
    }
    SweepEntry *entry = sweep_table_find(&problems->troubled, node_id);
    if (!entry) {
        entry = sweep_table_add(&problems->troubled, node_id, SUBJECT_SIZE);
        text_put(entry->item, SUBJECT_SIZE, "node/%" PRIu32, node_id);
    }
    entry->is_marked = true;
    open_problem_put(KIND, entry->item, text);
}

void node_problems_sweep(NodeProblems *problems) {
    sweep_table_sweep(&problems->troubled, take_back);
}

void node_problems_free(NodeProblems *problems) {
    sweep_table_free(&problems->troubled, take_back);
}
