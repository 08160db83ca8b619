#include "gpu/stopwatch.h"

void stopwatch_free(Stopwatch *stopwatch) {
    if (stopwatch->queries[0]) {
        glDeleteQueries(STOPWATCH_LAPS, stopwatch->queries);
    }
}

static void read_finished(Stopwatch *stopwatch) {
    for (; stopwatch->read != stopwatch->begun; stopwatch->read++) {
        GLuint query = stopwatch->queries[stopwatch->read % STOPWATCH_LAPS];
        GLuint is_finished = GL_FALSE;
        GLuint64 nanoseconds = 0;
        glGetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &is_finished);
        if (!is_finished) {
            return;
        }
        glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
        stopwatch->seconds = (double)nanoseconds * 1e-9;
    }
}

void stopwatch_start(Stopwatch *stopwatch) {
    if (!stopwatch->queries[0]) {
        glGenQueries(STOPWATCH_LAPS, stopwatch->queries);
    }
    read_finished(stopwatch);
    stopwatch->is_running = stopwatch->begun - stopwatch->read < STOPWATCH_LAPS;
    if (stopwatch->is_running) {
        glBeginQuery(GL_TIME_ELAPSED, stopwatch->queries[stopwatch->begun++ % STOPWATCH_LAPS]);
    }
}

void stopwatch_stop(Stopwatch *stopwatch) {
    if (stopwatch->is_running) {
        glEndQuery(GL_TIME_ELAPSED);
    }
}
