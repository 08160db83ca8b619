#include "app/engine.h"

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
    warming_unready_decks(renderer->workshop, engine->show);
    loader_start_thread(renderer->loader);
    renderer->cinema.is_live = true;
    if (context.owner) {
        workshop_start_thread(renderer->workshop, context, renderer->troupe.canvas.density);
        engine->compiles_ahead = true;
    }
}

void engine_follow_journal(Engine *engine, bool compiled_ahead) {
    Renderer *renderer = engine->renderer;
    warming_unready_decks(renderer->workshop, engine->show);
    loader_defer(renderer->loader);
    if (compiled_ahead) {
        workshop_defer(renderer->workshop);
        engine->compiles_ahead = true;
    }
}

Backlog engine_backlog(const Engine *engine) {
    return (Backlog){workshop_backlog(engine->renderer->workshop),
                     loader_backlog(engine->renderer->loader)};
}

// Only before a tick, since that is what builds a node anew.
static void take_in_shaders(Engine *engine, int backlog) {
    Workshop *workshop = engine->renderer->workshop;
    while (workshop_jobs(workshop) > backlog &&
           workshop_jobs(workshop) > workshop_backlog(workshop)) {
        const NodeSpec *fresh = workshop_collect(workshop);
        Problems problems = {0};
        if (fresh) {
            show_refresh_shader(engine->show, fresh, &problems);
        }
        problems_report(&problems);
    }
}

static void ask_for_shaders(Engine *engine) {
    Workshop *workshop = engine->renderer->workshop;
    unsigned unready = warming_unready_decks(workshop, engine->show);
    for (int i = 0; i < DECK_COUNT; i++) {
        engine->show->decks[i].is_compiling = unready >> i & 1;
    }
    warming_look_ahead(&engine->warming, workshop, engine->show);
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

static void run_tick(Engine *engine, double time, const Record *record) {
    if (engine->compiles_ahead) {
        ask_for_shaders(engine);
    } else {
        take_in_shaders(engine, 0);
    }
    show_tick(engine->show, time, &record->audio);
    if (engine->on_new_nodes && engine->last_node_id != engine->show->last_node_id) {
        engine->last_node_id = engine->show->last_node_id;
        engine->on_new_nodes(engine->context);
    }
    renderer_step(engine->renderer, engine->show);
}

void engine_advance(Engine *engine, const Record *record) {
    if (record->ticks > 0) {
        fit_canvas(engine, record->quality_steps);
        take_in_shaders(engine, record->backlog.shaders);
        loader_collect(engine->renderer->loader, record->backlog.artworks);
    }
    for (int i = 0; i < record->event_count; i++) {
        const Event *event = &record->events[i];
        if (event->kind == EVENT_FILE && event->file.role == FILE_SHADER) {
            workshop_reload(engine->renderer->workshop, event->file.path, event->file.text.bytes);
        }
    }
    show_begin_frame(engine->show, record);
    for (int tick = 1; tick <= record->ticks; tick++) {
        double ticks_ahead = (double)record->ticks_behind + (tick - record->ticks);
        engine->time = record->time + ticks_ahead / TICKS_PER_SECOND;
        engine->ticks_behind = 0;
        run_tick(engine, engine->time, record);
        if (engine->between_ticks && tick < record->ticks) {
            engine->between_ticks(engine->context);
        } else if (tick % MOST_TICKS_UNFED == 0 && tick < record->ticks) {
            draw_feeds(engine->renderer, engine->show, 0);
        }
    }
    engine->time = record->time;
    engine->ticks_behind = record->ticks_behind;
}

void engine_draw_both(Engine *engine, Outputs outputs) {
    Moment moment = {engine->ticks_behind, (float)fmax(engine->time - engine->drawn_at, 0)};
    engine->drawn_at = fmax(engine->time, engine->drawn_at);
    draw_show(engine->renderer, engine->show, moment, outputs);
}

void engine_draw(Engine *engine, const Texture *output) {
    engine_draw_both(engine, (Outputs){.wall = output});
}
