#include "engine/engine.h"

#include "base/log.h"
#include "base/maths.h"
#include "base/open_problems.h"

// However long a frame is, simulations get fresh pictures of each other this often.
enum { MOST_TICKS_UNFED = 4 };

bool engine_start(Engine *engine, Instrument *instrument, Registry *registry, Canvas canvas) {
    Problems problems = {0};
    *engine = (Engine){.instrument = instrument,
                       .show = &instrument->show,
                       .registry = registry,
                       .renderer = renderer_create(registry, instrument->show.seed, &problems),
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
    renderer_compile_playing(engine->renderer, engine->show);
    renderer_start_threads(engine->renderer, context);
    engine->compiles_ahead = context.owner != NULL;
}

void engine_follow_journal(Engine *engine, bool compiled_ahead) {
    renderer_compile_playing(engine->renderer, engine->show);
    renderer_defer_work(engine->renderer, compiled_ahead);
    engine->compiles_ahead = compiled_ahead;
}

// Only before a tick, since that is what builds a node anew.
static void take_in_shaders(Engine *engine, int backlog) {
    for (const NodeSpec *fresh; (fresh = renderer_collect_shaders(engine->renderer, backlog));) {
        Problems problems = {0};
        mixer_reload_shader(&engine->instrument->show.mixer, fresh, &problems);
        open_problem_put("shader's users", fresh->path, problems.lines.chars);
        problems_report(&problems);
    }
}

// Only before a tick, too: nodes cannot be drawn until that has rebuilt them.
static void fit_canvas(Engine *engine, int quality_steps) {
    engine->savings =
        quality_save(engine->savings, quality_steps, renderer_status(engine->renderer).spare_steps);
    renderer_shed(engine->renderer, engine->savings.shed);
    Canvas canvas = quality_lowered(engine->wanted, engine->savings.lowered);
    Reason reason;
    if (!size_equal(canvas.size, engine->governed.size) ||
        canvas.density != engine->governed.density) {
        engine->governed = canvas;
        Reason problem = {""};
        if (!renderer_set_canvas(engine->renderer, canvas, &reason)) {
            refuse(&problem, "%s; keeping the size as it was", reason.text);
            log_limited("%s", problem.text);
        }
        open_problem_put("size", "Picture", problem.text);
    }
}

static void run_tick(Engine *engine, const FrameInput *input) {
    unsigned compiling = 0;
    if (engine->compiles_ahead) {
        compiling = renderer_compile_playing(engine->renderer, engine->show);
        renderer_compile_ahead(engine->renderer, engine->show);
    } else {
        take_in_shaders(engine, 0);
    }
    show_tick(&engine->instrument->show, engine->time, &input->audio, compiling);
    if (engine->on_new_nodes && engine->last_node_id != engine->show->catalog.last_node_id) {
        engine->last_node_id = engine->show->catalog.last_node_id;
        engine->on_new_nodes(engine->context);
    }
    renderer_step(engine->renderer, engine->show);
}

double engine_tick_time(const FrameInput *input, int tick) {
    double ticks_ahead = (double)input->ticks_behind + (tick - input->ticks);
    return input->time + ticks_ahead / TICKS_PER_SECOND;
}

void engine_advance(Engine *engine, const FrameInput *input) {
    if (input->ticks > 0) {
        fit_canvas(engine, input->quality_steps);
        take_in_shaders(engine, input->backlog.shaders);
        renderer_collect_images(engine->renderer, input->backlog.images);
    }
    for (int i = 0; i < input->event_count; i++) {
        const Event *event = &input->events[i];
        if (event->kind == EVENT_FILE && event->file.role == FILE_SHADER) {
            renderer_reload_shader(engine->renderer, event->file.path, event->file.text.bytes);
        } else if (event->kind == EVENT_FILE && event->file.role == FILE_GONE) {
            registry_lose(engine->registry, event->file.path);
        }
    }
    instrument_begin_frame(engine->instrument, input);
    for (int tick = 1; tick <= input->ticks; tick++) {
        engine->time = engine_tick_time(input, tick);
        engine->ticks_behind = 0;
        run_tick(engine, input);
        if (engine->between_ticks && tick < input->ticks) {
            engine->between_ticks(engine->context);
        } else if (tick % MOST_TICKS_UNFED == 0 && tick < input->ticks) {
            renderer_draw_feeds(engine->renderer, engine->show, 0);
        }
    }
    engine->time = input->time;
    engine->ticks_behind = input->ticks_behind;
}

void engine_draw_all(Engine *engine, const Targets *targets) {
    float seconds = (float)fmax(engine->time - engine->drawn_at, 0);
    engine->drawn_at = fmax(engine->time, engine->drawn_at);
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        engine->displays[i] =
            targets->displays[i] ? targets->displays[i]->size : engine->displays[i];
    }
    renderer_draw(engine->renderer, engine->show, engine->ticks_behind, seconds, targets);
}

void engine_draw(Engine *engine, const Texture *display) {
    engine_draw_all(engine, &(Targets){.displays = {display}});
}
