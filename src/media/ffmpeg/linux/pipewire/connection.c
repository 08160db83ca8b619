#include "media/ffmpeg/linux/pipewire/connection.h"

#include "media/ffmpeg/job.h"

// Counted in ticks, so that time in which the whole machine slept is not held against the server.
enum { SECONDS_OF_PATIENCE = 5 };

typedef struct {
    void (*take)(void *context, VideoSource source);
    void *context;
} Survey;

static void on_done(void *context, uint32_t id, int question) {
    (void)id;
    Connection *connection = context;
    connection->answered = question;
    connection->silent_seconds = 0;
    pw_thread_loop_signal(connection->loop, false);
}

static void on_error(void *context, uint32_t id, int question, int error, const char *message) {
    (void)question;
    if (id == PW_ID_CORE && (error == -EPIPE || error == -ECONNRESET)) {
        job_fail("PipeWire has stopped");
    }
    if (id != PW_ID_CORE && ((Connection *)context)->is_strict) {
        job_fail("PipeWire cannot link to it: %s", message);
    }
}

static void on_second(void *context, uint64_t count) {
    (void)count;
    Connection *connection = context;
    if (++connection->silent_seconds >= SECONDS_OF_PATIENCE) {
        job_fail("PipeWire does not answer");
    }
    pw_core_sync(connection->core, PW_ID_CORE, 0);
}

void connection_open(Connection *connection) {
    static const struct pw_core_events EVENTS = {PW_VERSION_CORE_EVENTS, .done = on_done,
                                                 .error = on_error};
    pw_init(NULL, NULL);
    connection->loop = pw_thread_loop_new("pipewire", NULL);
    struct pw_loop *loop = connection->loop ? pw_thread_loop_get_loop(connection->loop) : NULL;
    // D-Bus would only be asked for a real-time priority, and may hang.
    struct pw_context *context =
        loop ? pw_context_new(loop, pw_properties_new("support.dbus", "false", NULL), 0) : NULL;
    if (!context) {
        job_fail("PipeWire is not installed");
    }
    pw_thread_loop_lock(connection->loop);
    job_check(pw_thread_loop_start(connection->loop));
    connection->core =
        pw_context_connect(context, pw_properties_new(PW_KEY_APP_NAME, "myxo", NULL), 0);
    if (!connection->core) {
        job_fail("PipeWire is not running");
    }
    pw_core_add_listener(connection->core, &connection->listener, &EVENTS, connection);
    struct timespec second = {.tv_sec = 1};
    pw_loop_update_timer(loop, pw_loop_add_timer(loop, on_second, connection), &second, &second,
                         false);
}

void connection_catch_up(Connection *connection) {
    int question = pw_core_sync(connection->core, PW_ID_CORE, 0);
    while (connection->answered < question) {
        pw_thread_loop_wait(connection->loop);
    }
}

static void on_global(void *context, uint32_t id, uint32_t permissions, const char *type,
                      uint32_t version, const struct spa_dict *properties) {
    (void)permissions, (void)version;
    if (!spa_streq(type, PW_TYPE_INTERFACE_Node) || !properties) {
        return;
    }
    const Survey *survey = context;
    const char *class = spa_dict_lookup(properties, PW_KEY_MEDIA_CLASS);
    VideoSource source = {id, spa_dict_lookup(properties, PW_KEY_NODE_NAME),
                          spa_streq(spa_dict_lookup(properties, PW_KEY_MEDIA_ROLE), "Camera")};
    if (source.name &&
        (spa_streq(class, "Video/Source") || spa_streq(class, "Stream/Output/Video"))) {
        survey->take(survey->context, source);
    }
}

void connection_each_source(Connection *connection, void (*take)(void *context, VideoSource source),
                            void *context) {
    static const struct pw_registry_events EVENTS = {PW_VERSION_REGISTRY_EVENTS,
                                                     .global = on_global};
    Survey survey = {take, context};
    struct spa_hook listener;
    struct pw_registry *registry =
        job_check_memory(pw_core_get_registry(connection->core, PW_VERSION_REGISTRY, 0));
    pw_registry_add_listener(registry, &listener, &EVENTS, &survey);
    connection_catch_up(connection);
    spa_hook_remove(&listener);
    pw_proxy_destroy((struct pw_proxy *)registry);
}
