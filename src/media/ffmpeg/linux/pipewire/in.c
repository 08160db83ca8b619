// Keeps myxo's queue supplied with the newest picture of one of PipeWire's sources.
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/layout.h"
#include "media/ffmpeg/linux/pipewire/connection.h"
#include "media/ffmpeg/linux/pipewire/picture.h"
#include "media/ffmpeg/queue_writer.h"
#include "os/clock.h"

static const double POLL_SECONDS = 0.004;
enum { POLLS_TO_START = 2500 };

typedef struct {
    Connection connection;
    VideoSource source;
    struct pw_stream *stream;
    QueueWriter writer;
    AVFrame *picture; // NULL until a format is agreed
    bool is_unsent;
    bool needs_queue; // as the format has changed
} Receiver;

static void consider(void *context, VideoSource source) {
    VideoSource *wanted = context;
    if (wanted->id == PW_ID_ANY && text_same(source.name, wanted->name)) {
        wanted->id = source.id;
        wanted->is_camera = source.is_camera;
    }
}

static void on_param(void *context, uint32_t id, const struct spa_pod *param) {
    Receiver *receiver = context;
    struct spa_video_info_raw format = {0};
    if (id != SPA_PARAM_Format || !param || spa_format_video_raw_parse(param, &format) < 0) {
        return;
    }
    av_frame_free(&receiver->picture);
    receiver->picture = picture_create(&format, receiver->source.is_camera);
    receiver->is_unsent = false;
    receiver->needs_queue = true;
    uint8_t room[256];
    struct spa_pod_builder builder = SPA_POD_BUILDER_INIT(room, sizeof room);
    const struct spa_pod *in_memory = spa_pod_builder_add_object(
        &builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_dataType,
        SPA_POD_CHOICE_FLAGS_Int(1 << SPA_DATA_MemPtr | 1 << SPA_DATA_MemFd));
    pw_stream_update_params(receiver->stream, &in_memory, 1);
}

static void open_stream(Receiver *receiver) {
    static const struct pw_stream_events EVENTS = {PW_VERSION_STREAM_EVENTS,
                                                   .param_changed = on_param};
    static struct spa_hook listener;
    struct pw_properties *properties =
        pw_properties_new(PW_KEY_MEDIA_TYPE, "Video", PW_KEY_MEDIA_CATEGORY, "Capture",
                          PW_KEY_NODE_NAME, "myxo-input", NULL);
    receiver->stream =
        job_check_memory(pw_stream_new(receiver->connection.core, "myxo", properties));
    pw_stream_add_listener(receiver->stream, &listener, &EVENTS, receiver);
    uint8_t room[1024];
    const struct spa_pod *formats = picture_formats(&SPA_POD_BUILDER_INIT(room, sizeof room));
    job_check(pw_stream_connect(receiver->stream, PW_DIRECTION_INPUT, PW_ID_ANY,
                                PW_STREAM_FLAG_MAP_BUFFERS, &formats, 1));
    while (pw_stream_get_node_id(receiver->stream) == SPA_ID_INVALID) {
        connection_catch_up(&receiver->connection);
    }
    connection_catch_up(&receiver->connection); // its port comes after it
}

static void on_unlinked(void *context) {
    (void)context;
    job_fail("it has gone");
}

// We make the link ourselves, as a session manager may put a camera in a missing source's place.
static void link_source(Receiver *receiver) {
    static const struct pw_proxy_events EVENTS = {PW_VERSION_PROXY_EVENTS, .removed = on_unlinked};
    static struct spa_hook listener;
    connection_each_source(&receiver->connection, consider, &receiver->source);
    if (receiver->source.id == PW_ID_ANY) {
        job_fail(
            "PipeWire has no source of that name; 'myxo list devices' shows those that it has");
    }
    struct pw_properties *ends = job_check_memory(pw_properties_new(NULL, NULL));
    pw_properties_setf(ends, PW_KEY_LINK_OUTPUT_NODE, "%u", receiver->source.id);
    pw_properties_setf(ends, PW_KEY_LINK_INPUT_NODE, "%u", pw_stream_get_node_id(receiver->stream));
    struct pw_proxy *link = job_check_memory(
        pw_core_create_object(receiver->connection.core, "link-factory", PW_TYPE_INTERFACE_Link,
                              PW_VERSION_LINK, &ends->dict, 0));
    pw_proxy_add_listener(link, &listener, &EVENTS, NULL);
    pw_properties_free(ends);
}

static void take_pictures(Receiver *receiver) {
    for (struct pw_buffer *lent; (lent = pw_stream_dequeue_buffer(receiver->stream));) {
        receiver->is_unsent |= receiver->picture && picture_copy(receiver->picture, lent->buffer);
        pw_stream_queue_buffer(receiver->stream, lent);
    }
}

// A picture is kept until myxo can take it, since a source that stands still sends no other.
static void pass_on(Receiver *receiver) {
    QueueWriter *writer = &receiver->writer;
    if (writer->queue) {
        writer->queue->pulse++;
        writer->seek = writer->queue->seek;
    }
    bool is_awaiting_myxo = writer->queue && writer->seek == 0;
    if (!receiver->is_unsent || is_awaiting_myxo) {
        return;
    }
    if (receiver->needs_queue) {
        converter_free(&writer->converter);
        writer->facts.layout = layout_choose_upright(receiver->picture, &writer->converter);
        queue_writer_open(writer);
        receiver->needs_queue = false;
    } else {
        receiver->is_unsent =
            !queue_writer_offer(writer, &(TimedFrame){.picture = receiver->picture}, 0, false);
    }
}

void job_pipewire_in(const Job *job) {
    static Receiver receiver = {.connection.is_strict = true};
    receiver.source = (VideoSource){PW_ID_ANY, .name = job->path};
    connection_open(&receiver.connection);
    open_stream(&receiver);
    link_source(&receiver);
    for (int empty_polls = 0; empty_polls < POLLS_TO_START; empty_polls += !receiver.writer.queue) {
        pw_thread_loop_unlock(receiver.connection.loop);
        clock_sleep(POLL_SECONDS);
        pw_thread_loop_lock(receiver.connection.loop);
        take_pictures(&receiver);
        pass_on(&receiver);
    }
    job_fail("no picture comes from it");
}
