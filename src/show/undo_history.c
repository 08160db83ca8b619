#include "show/undo_history.h"

void step_free(Step step) {
    scene_destroy(step.before);
    scene_destroy(step.after);
}

static void empty(StepStack *stack) {
    while (stack->count > 0) {
        step_free(stack->steps[--stack->count]);
    }
}

void history_free(History *history) {
    empty(&history->past);
    empty(&history->future);
}

void history_forget_future(History *history) {
    empty(&history->future);
}

void step_stack_push(StepStack *stack, Step step) {
    if (stack->count == MOST_UNDOS) {
        step_free(stack->steps[0]);
        stack->count--;
        for (int i = 0; i < stack->count; i++) {
            stack->steps[i] = stack->steps[i + 1];
        }
    }
    stack->steps[stack->count++] = step;
}

void history_remember(History *history, Step step) {
    empty(&history->future);
    step_stack_push(&history->past, step);
    history->trial.is_open = false;
}
