// The open problems of the nodes that play. One stands for as long as each tick notes it again.
#pragma once

#include "render/sweep_table.h"

// Zero has none.
typedef struct {
    SweepTable troubled; // by the node's id
} NodeProblems;

// "" notes nothing. Only a problem that is new allocates.
void node_problems_note(NodeProblems *problems, uint32_t node_id, const char *text);
// Takes back those that were not noted since the last sweep.
void node_problems_sweep(NodeProblems *problems);
void node_problems_free(NodeProblems *problems);
