// myxo bench: each case takes turns with its baseline in one run, so both meet the same machine.
#include <SDL_events.h>
#include <SDL_quit.h>
#include <jansson.h>
#include <math.h>

#include "base/memory.h"
#include "base/progress.h"
#include "base/suggestion.h"
#include "bench/case.h"
#include "bench/timing_summary.h"
#include "cli/commands.h"
#include "live/graphics.h"
#include "os/clock.h"

enum { OWN, BASELINE, TENTH, SIDE_COUNT };

typedef struct {
    TimingSummary sides[SIDE_COUNT]; // in milliseconds a step
    int slices;
    TextBuilder summary;
} Result;

// By the CPU's clock, as llvmpipe's timer queries read zero.
static double lap_milliseconds(double *lap_start) {
    glFinish();
    double before = *lap_start;
    *lap_start = clock_seconds();
    return (*lap_start - before) * 1000;
}

static void time_step(const BenchCase *bench, void *state, int slices, double ms[SIDE_COUNT]) {
    if (bench->before_step) {
        bench->before_step(state);
    }
    double lap_start = 0;
    lap_milliseconds(&lap_start);
    bench->step(state);
    ms[OWN] = lap_milliseconds(&lap_start);
    bench->baseline_step(state);
    ms[BASELINE] = lap_milliseconds(&lap_start) * slices;
    if (bench->tenth_step) {
        bench->tenth_step(state);
        ms[TENTH] = lap_milliseconds(&lap_start);
    }
}

static bool time_steps(const BenchCase *bench, void *state, Result *result) {
    int steps = bench->warming_steps + bench->timed_steps;
    double *times[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        times[side] = memory_zeroed((size_t)steps, sizeof(double));
    }
    Progress progress = progress_start(bench->name, steps);
    int done = 0;
    for (; done < steps && !SDL_QuitRequested(); done++) {
        double ms[SIDE_COUNT] = {0};
        time_step(bench, state, result->slices, ms);
        for (int side = 0; side < SIDE_COUNT; side++) {
            times[side][done] = ms[side];
        }
        progress_show(&progress, done + 1);
    }
    progress_end(&progress);
    for (int side = 0; side < SIDE_COUNT; side++) {
        result->sides[side] =
            timing_summary_of(times[side] + bench->warming_steps, bench->timed_steps);
        free(times[side]);
    }
    return done == steps;
}

static void summarise(const BenchCase *bench, void *state, Result *result) {
    text_append(&result->summary, "%s", bench->summary);
    if (bench->describe) {
        bench->describe(state, &result->summary);
    }
    if (result->slices > 1) {
        text_append(&result->summary, "; the baseline ran on 1 part in %d and is scaled up",
                    result->slices);
    }
    if (bench->tenth_step) {
        text_append(&result->summary, "; %.1f times the cost of a tenth as many",
                    result->sides[OWN].mean / result->sides[TENTH].mean);
    }
}

static bool run_case(const BenchCase *bench, Registry *registry, Graphics *graphics,
                     Result *result) {
    Problems problems = {0};
    ShaderSources sources = {0};
    Programs programs = {.sources = &sources};
    Scope scope = {0};
    shader_sources_load_shipped(&sources, &problems);
    void *state = memory_zeroed(1, bench->state_size);
    result->slices = gpu_is_software() && bench->software_slices ? bench->software_slices : 1;
    BenchTools tools = {&programs, &scope, registry, graphics, result->slices};
    bool ok = bench->start(state, tools, &problems) && time_steps(bench, state, result);
    if (ok) {
        summarise(bench, state, result);
    }
    problems_report(&problems);
    bench->stop(state);
    free(state);
    scope_free(&scope);
    programs_free(&programs);
    shader_sources_free(&sources);
    return ok;
}

static void print_timing(const char *side, TimingSummary timing) {
    printf("\t%s%.2f ms (median %.2f, spread %.2f, worst %.2f)", side, timing.mean, timing.median,
           timing.spread, timing.worst);
}

static void add_timing(json_t *entry, const char *prefix, TimingSummary timing) {
    json_object_update_new(entry, json_pack("{s+:f, s+:f, s+:f, s+:f}", prefix, "ms", timing.mean,
                                            prefix, "median_ms", timing.median, prefix, "spread_ms",
                                            timing.spread, prefix, "worst_ms", timing.worst));
}

static void report(const BenchCase *bench, const Result *result, json_t *results) {
    double speedup = result->sides[BASELINE].mean / result->sides[OWN].mean;
    if (!results) {
        fputs(bench->name, stdout);
        print_timing("", result->sides[OWN]);
        print_timing("baseline ", result->sides[BASELINE]);
        printf("\t%.2fx\t%s; on %s\n", speedup, result->summary.chars, gpu_name());
        fflush(stdout);
        return;
    }
    json_t *entry = json_pack("{s:f, s:s, s:s}", "speedup", speedup, "summary",
                              result->summary.chars, "renderer", gpu_name());
    add_timing(entry, "", result->sides[OWN]);
    add_timing(entry, "baseline_", result->sides[BASELINE]);
    if (bench->tenth_step) {
        add_timing(entry, "tenth_", result->sides[TENTH]);
    }
    json_object_set_new(results, bench->name, entry);
}

static BenchCase cut_short(BenchCase bench, long most_steps) {
    if (most_steps > 0) {
        bench.warming_steps = (int)fmin(bench.warming_steps, (double)most_steps);
        bench.timed_steps = (int)fmin(bench.timed_steps, (double)most_steps);
    }
    return bench;
}

static bool check_name(const char *name, Reason *reason) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; BENCH_CASES[i]; i++) {
        if (text_same(BENCH_CASES[i]->name, name)) {
            return true;
        }
        suggestion_offer(&suggestion, BENCH_CASES[i]->name);
    }
    return refuse(reason, "there is no case '%s'%s", name, suggestion_hint(&suggestion));
}

int command_bench(const Options *options, Registry *registry) {
    Reason reason;
    for (int i = 0; i < options->operands.count; i++) {
        if (!check_name(options->operands.items[i], &reason)) {
            return wrong_call(reason.text);
        }
    }
    Graphics *graphics = graphics_open(GRAPHICS_OFFSCREEN, &reason);
    if (!graphics) {
        return failure(&reason);
    }
    json_t *results = options->json ? json_object() : NULL;
    bool ok = true;
    for (int i = 0; ok && BENCH_CASES[i]; i++) {
        Result result = {0};
        if (options->operands.count == 0 ||
            text_list_has(&options->operands, BENCH_CASES[i]->name)) {
            BenchCase bench = cut_short(*BENCH_CASES[i], (long)options->frames);
            ok = run_case(&bench, registry, graphics, &result);
            if (ok) {
                report(&bench, &result, results);
            }
            ok = ok || (bench.is_optional && options->operands.count == 0);
            free(result.summary.chars);
        }
    }
    if (results && ok) {
        json_dumpf(results, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(5));
        putchar('\n');
    }
    json_decref(results);
    graphics_close(graphics);
    return ok ? EXIT_OK : EXIT_FAILED;
}
