#include "app/publisher.h"

static const double SECONDS_BETWEEN_BULLETINS = 0.045;
enum { PREVIEW_WIDTH = 480, MOST_PREVIEW_HEIGHT = 480 };
// A show that is short of time gives up less of it.
static const float SMOOTH_FPS = 50;
enum { FRAMES_A_PREVIEW = 2, SLOW_FRAMES_A_PREVIEW = 6 };

static void post_bulletin(Publisher *publisher, Show *show) {
    char hearing[INPUT_NAME_SIZE] = "none";
    TextList inputs = {0};
    if (publisher->listener) {
        if (board_take_newcomer(publisher->board)) {
            listener_look_for_inputs(publisher->listener);
        }
        listener_describe(publisher->listener, hearing, &inputs);
    }
    publisher->layout = layout_renew(publisher->layout, show, &inputs);
    Bulletin *bulletin = bulletin_create(publisher->layout, show, hearing);
    bulletin->profile = json_incref(publisher->profile);
    board_post(publisher->board, bulletin);
    text_list_free(&inputs);
}

static void serve_previews(Publisher *publisher, Engine *engine) {
    Peek *peek = &engine->renderer->peeks[PREVIEW_PEEK];
    Bitmap *picture = &publisher->picture;
    if (peek_take(peek, picture->pixels)) {
        board_post_preview(publisher->board, publisher->last_preview, picture);
    }
    bool is_smooth = knobs_base(&engine->show->status, STATUS_FPS) >= SMOOTH_FPS;
    if (publisher->frames_since_preview < (is_smooth ? FRAMES_A_PREVIEW : SLOW_FRAMES_A_PREVIEW)) {
        publisher->frames_since_preview++;
        return;
    }
    Preview other = publisher->last_preview == PREVIEW_OUTPUT ? PREVIEW_DECK : PREVIEW_OUTPUT;
    Preview next = board_wants_preview(publisher->board, other) ? other : publisher->last_preview;
    float height = PREVIEW_WIDTH / size_aspect(engine->renderer->troupe.canvas.size);
    Size size = {PREVIEW_WIDTH, height < 1                     ? 1
                                : height > MOST_PREVIEW_HEIGHT ? MOST_PREVIEW_HEIGHT
                                                               : (int)height};
    if (board_wants_preview(publisher->board, next) &&
        peek_ask(peek, next == PREVIEW_OUTPUT ? PEEK_OUTPUT : engine->show->selected, size)) {
        if (!picture->pixels) {
            picture->pixels =
                memory_zeroed((size_t)PREVIEW_WIDTH * MOST_PREVIEW_HEIGHT, sizeof *picture->pixels);
        }
        picture->width = size.width;
        picture->height = size.height;
        publisher->last_preview = next;
        publisher->frames_since_preview = 1;
    }
}

void publisher_serve(Publisher *publisher, Engine *engine, double time) {
    if (board_wants_bulletin(publisher->board) &&
        time - publisher->posted_at >= SECONDS_BETWEEN_BULLETINS) {
        publisher->posted_at = time;
        post_bulletin(publisher, engine->show);
    }
    serve_previews(publisher, engine);
}

void publisher_free(Publisher *publisher) {
    json_decref(publisher->profile);
    layout_release(publisher->layout);
    free(publisher->picture.pixels);
}
