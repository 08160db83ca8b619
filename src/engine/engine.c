#include "engine/engine.h"

#include "base/log.h"
#include "base/maths.h"
#include "render/draw.h"
#include "render/quality.h"
#include "show/cue.h"

// However long a frame is, simulations get fresh pictures of each other this often.
enum { MOST_TICKS_UNFED = 4 };

bool engine_start(Engine *engine, Show *show, Registry *registry, Canvas canvas) {
    Problems problems = {0};
    *engine = (Engine){.show = show,
                       .renderer = renderer_create(registry, show->seed, &problems),
                       .wanted = canvas,
                       .governed = canvas};
    if (problems_report(&problems) || !engine->renderer) {
        return false;
    }
    Reason reason;
    if (!renderer_set_canvas(engine->renderer, canvas, &reason)) {
        log_line("%s; lower the size or the quality", reason.text);
        return false;
    }
    return true;
}

void engine_stop(Engine *engine) {
    renderer_destroy(engine->renderer);
}

void engine_compile_ahead(Engine *engine, SecondContext context) {
    Renderer *renderer = engine->renderer;
    warming_unready_decks(renderer->cache, engine->show);
    loader_start_thread(renderer->loader);
    renderer->clips.is_live = true;
    if (context.owner) {
        program_cache_start_thread(renderer->cache, context, renderer->instances.canvas.density);
        engine->compiles_ahead = true;
    }
}

void engine_follow_journal(Engine *engine, bool compiled_ahead) {
    Renderer *renderer = engine->renderer;
    warming_unready_decks(renderer->cache, engine->show);
    loader_defer(renderer->loader);
    if (compiled_ahead) {
        program_cache_defer(renderer->cache);
        engine->compiles_ahead = true;
    }
}

Backlog engine_backlog(const Engine *engine) {
    return (Backlog){program_cache_backlog(engine->renderer->cache),
                     loader_backlog(engine->renderer->loader)};
}

// Only before a tick, since that is what builds a node anew.
static void take_in_shaders(Engine *engine, int backlog) {
    ProgramCache *cache = engine->renderer->cache;
    while (program_cache_jobs(cache) > backlog &&
           program_cache_jobs(cache) > program_cache_backlog(cache)) {
        const NodeSpec *fresh = program_cache_collect(cache);
        Problems problems = {0};
        if (fresh) {
            show_refresh_shader(engine->show, fresh, &problems);
        }
        problems_report(&problems);
    }
}

static void ask_for_shaders(Engine *engine) {
    ProgramCache *cache = engine->renderer->cache;
    unsigned unready = warming_unready_decks(cache, engine->show);
    for (int i = 0; i < DECK_COUNT; i++) {
        engine->show->decks[i].is_compiling = unready >> i & 1;
    }
    warming_look_ahead(&engine->warming, cache, engine->show);
}

// Only before a tick, too: nodes cannot be drawn until that has rebuilt them.
static void fit_canvas(Engine *engine, int quality_steps) {
    Canvas canvas = quality_lowered(engine->wanted, quality_steps);
    Reason reason;
    if (!size_equal(canvas.size, engine->governed.size) ||
        canvas.density != engine->governed.density) {
        engine->governed = canvas;
        if (!renderer_set_canvas(engine->renderer, canvas, &reason)) {
            log_limited("%s; keeping the size as it was", reason.text);
        }
    }
}

static void run_tick(Engine *engine, double time, const FrameInput *input) {
    if (engine->compiles_ahead) {
        ask_for_shaders(engine);
    } else {
        take_in_shaders(engine, 0);
    }
    show_tick(engine->show, time, &input->audio);
    if (engine->on_new_nodes && engine->last_node_id != engine->show->last_node_id) {
        engine->last_node_id = engine->show->last_node_id;
        engine->on_new_nodes(engine->context);
    }
    renderer_step(engine->renderer, engine->show);
}

void engine_advance(Engine *engine, const FrameInput *input) {
    if (input->ticks > 0) {
        fit_canvas(engine, input->quality_steps);
        take_in_shaders(engine, input->backlog.shaders);
        loader_collect(engine->renderer->loader, input->backlog.images);
    }
    for (int i = 0; i < input->event_count; i++) {
        const Event *event = &input->events[i];
        if (event->kind == EVENT_FILE && event->file.role == FILE_SHADER) {
            program_cache_reload(engine->renderer->cache, event->file.path, event->file.text.bytes);
        }
    }
    show_begin_frame(engine->show, input);
    for (int tick = 1; tick <= input->ticks; tick++) {
        double ticks_ahead = (double)input->ticks_behind + (tick - input->ticks);
        engine->time = input->time + ticks_ahead / TICKS_PER_SECOND;
        engine->ticks_behind = 0;
        run_tick(engine, engine->time, input);
        if (engine->between_ticks && tick < input->ticks) {
            engine->between_ticks(engine->context);
        } else if (tick % MOST_TICKS_UNFED == 0 && tick < input->ticks) {
            draw_feeds(engine->renderer, engine->show, 0);
        }
    }
    engine->time = input->time;
    engine->ticks_behind = input->ticks_behind;
}

void engine_draw_both(Engine *engine, Outputs outputs) {
    Moment moment = {engine->ticks_behind, (float)fmax(engine->time - engine->drawn_at, 0)};
    engine->drawn_at = fmax(engine->time, engine->drawn_at);
    draw_show(engine->renderer, engine->show, moment, outputs);
}

void engine_draw(Engine *engine, const Texture *output) {
    engine_draw_both(engine, (Outputs){.wall = output});
}
