#include "show/undo_history.h"

static void empty(SceneStack *stack) {
    while (stack->count > 0) {
        scene_destroy(stack->scenes[--stack->count]);
    }
}

void history_clear(History *history) {
    empty(&history->past);
    empty(&history->future);
    history->trial.is_open = false;
}

void scene_stack_push(SceneStack *stack, Scene *scene) {
    if (stack->count == MOST_UNDOS) {
        scene_destroy(stack->scenes[0]);
        stack->count--;
        for (int i = 0; i < stack->count; i++) {
            stack->scenes[i] = stack->scenes[i + 1];
        }
    }
    stack->scenes[stack->count++] = scene;
}

void history_remember(History *history, Scene *scene) {
    empty(&history->future);
    scene_stack_push(&history->past, scene);
    history->trial.is_open = false;
}
