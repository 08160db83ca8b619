// myxo bench: each case takes turns with its baseline in one run, so both meet the same machine.
#include <SDL_events.h>
#include <SDL_quit.h>
#include <jansson.h>

#include "app/bench/case.h"
#include "app/commands.h"
#include "app/progress.h"
#include "app/window.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/suggestion.h"

static const BenchCase *const CASES[] = {&PHYSARUM_4M_CASE};

// Means, so that occasional work such as a sort is paid for.
typedef struct {
    double ms;
    double baseline_ms;
} Timing;

// By the CPU's clock, as llvmpipe's timer queries read zero.
static double milliseconds_of(void (*step)(void *state), void *state) {
    glFinish();
    double start = clock_seconds();
    step(state);
    glFinish();
    return (clock_seconds() - start) * 1000;
}

static bool time_steps(const BenchCase *bench, void *state, Timing *timing) {
    int steps = bench->warming_steps + bench->timed_steps;
    Progress progress = progress_start(bench->name, steps);
    int done = 0;
    for (; done < steps && !SDL_QuitRequested(); done++) {
        double ms = milliseconds_of(bench->step, state);
        double baseline_ms = milliseconds_of(bench->baseline_step, state);
        if (done >= bench->warming_steps) {
            timing->ms += ms / bench->timed_steps;
            timing->baseline_ms += baseline_ms / bench->timed_steps;
        }
        progress_show(&progress, done + 1);
    }
    progress_end(&progress);
    return done == steps;
}

static bool run_case(const BenchCase *bench, Timing *timing) {
    Problems problems = {0};
    Programs programs;
    programs_init(&programs, &problems);
    void *state = memory_zeroed(1, bench->state_size);
    bool ok = bench->start(state, &programs, &problems) && time_steps(bench, state, timing);
    problems_report(&problems);
    bench->stop(state);
    free(state);
    programs_free(&programs);
    return ok;
}

static void report(const BenchCase *bench, Timing timing, json_t *results) {
    double speedup = timing.baseline_ms / timing.ms;
    if (results) {
        json_object_set_new(results, bench->name,
                            json_pack("{s:f, s:f, s:f, s:s}", "ms", timing.ms, "baseline_ms",
                                      timing.baseline_ms, "speedup", speedup, "renderer",
                                      gpu_name()));
    } else {
        printf("%s\t%.1f ms\tbaseline %.1f ms\t%.2fx\t%s, on %s\n", bench->name, timing.ms,
               timing.baseline_ms, speedup, bench->summary, gpu_name());
    }
}

static bool check_name(const char *name, Reason *reason) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        if (text_same(CASES[i]->name, name)) {
            return true;
        }
        suggestion_offer(&suggestion, CASES[i]->name);
    }
    return refuse(reason, "there is no case '%s'%s", name, suggestion_hint(&suggestion));
}

int command_bench(const Options *options) {
    Reason reason;
    for (int i = 0; i < options->operands.count; i++) {
        if (!check_name(options->operands.items[i], &reason)) {
            return wrong_call(reason.text);
        }
    }
    Window *window = window_open((WindowPlan){.mode = WINDOW_HIDDEN}, &reason);
    if (!window) {
        return failure(&reason);
    }
    json_t *results = options->json ? json_object() : NULL;
    bool ok = true;
    for (int i = 0; ok && i < ARRAY_LENGTH(CASES); i++) {
        Timing timing = {0};
        if (options->operands.count == 0 || text_list_has(&options->operands, CASES[i]->name)) {
            ok = run_case(CASES[i], &timing);
            if (ok) {
                report(CASES[i], timing, results);
            }
        }
    }
    if (results && ok) {
        json_dumpf(results, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(5));
        putchar('\n');
    }
    json_decref(results);
    window_close(window);
    return ok ? STATUS_OK : STATUS_FAILED;
}
