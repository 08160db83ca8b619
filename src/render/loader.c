#include "render/loader.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "nodes/registry.h"

enum { MOST_JOBS = 256, TICKS_BETWEEN_LOOKS = 30 };

// A copy of what a node asks for, which the thread may read while the show goes on.
typedef struct {
    const NodeClass *class;
    ParamValue *values;
    char *named_in;
    char *subject; // of PARAM_TEXT_SIZE
} SavedRequest;

// It goes to the thread, and comes back filled in.
typedef struct {
    int64_t key;
    SavedRequest request;
    Size canvas;
    uint32_t values_hash;
    SourceBases bases;
    bool is_blank;  // its source has nothing to show
    uint32_t stamp; // of the values and files behind the image; unchanged if none was made
    SourceImage image;
    bool has_failed;
    Reason reason;
} LoadJob;

typedef struct {
    const ImageSource *source;
    SourceImage image;
    SourceImage loaded; // it owns the pixels or the mesh
    char loaded_subject[PARAM_TEXT_SIZE];
    uint32_t values_hash; // as last handed in
    uint32_t stamp;
    int ticks_since_job;
    bool is_loading;
    Reason failure;     // of the last load; empty if it went well
    SavedRequest spare; // the last job's memory, so that looking again allocates nothing
    max_align_t state[];
} OpenSource;

static void saved_request_free(SavedRequest *saved) {
    for (int i = 0; saved->values && i < saved->class->spec.params.count; i++) {
        param_value_free(&saved->values[i]);
    }
    free(saved->values);
    free(saved->named_in);
    free(saved->subject);
    *saved = (SavedRequest){0};
}

// The only place where values are copied for the thread. It reuses what memory `saved` has.
static void save_request(SavedRequest *saved, const SceneNode *named, const char *subject) {
    const NodeClass *class = registry_class(named->spec);
    size_t bytes = (size_t)named->knobs.table.count * sizeof(ParamValue);
    if (saved->class != class || strcmp(saved->named_in, named->named_in) != 0) {
        saved_request_free(saved);
        *saved = (SavedRequest){class, memory_zeroed(bytes, 1), text_copy(named->named_in),
                                memory_zeroed(PARAM_TEXT_SIZE, 1)};
    }
    text_put(saved->subject, PARAM_TEXT_SIZE, "%s", subject);
    for (int i = 0; i < named->knobs.table.count; i++) {
        param_value_keep(&saved->values[i], &named->knobs.effective[i]);
    }
}

static uint32_t hash_of_values(ParamTable table, const ParamValue *values) {
    uint32_t hash = 1;
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].flags & PARAM_LOADS) {
            uint32_t parts[ARRAY_LENGTH(values->part)];
            memcpy(parts, values[row].part, sizeof parts);
            hash = hash_pair(hash, hash_text(values[row].text));
            for (int i = 0; i < ARRAY_LENGTH(parts); i++) {
                hash = hash_pair(hash, parts[i]);
            }
        }
    }
    return hash;
}

static SourceBases bases_of(const SceneNode *named) {
    SourceBases bases = {0};
    for (int row = 0; row < named->knobs.table.count && row < ARRAY_LENGTH(bases.of_row); row++) {
        bases.of_row[row] = knobs_base(&named->knobs, row);
    }
    return bases;
}

static bool load(const NodeClass *class, SourceRequest request, SourceImage *image,
                 Reason *reason) {
    bool ok = class->source->load(request, image, reason);
    if (class->prepare && image->mesh.vertex_count > 0) {
        class->prepare(image);
    }
    return ok;
}

static void run_job(void *context, void *load_job) {
    const Loader *loader = context;
    LoadJob *job = load_job;
    const NodeClass *class = job->request.class;
    SourceRequest request = {job->request.values,   job->request.named_in,
                             loader->is_live,       loader->reads,
                             .canvas = job->canvas, .table = class->spec.params,
                             .bases = job->bases,   .subject = job->request.subject};
    ParamTable table = class->spec.params;
    uint32_t stamp = job->values_hash;
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].type == PARAM_FILE) {
            char *path = path_beside(request.named_in, request.values[row].text);
            stamp = hash_pair(stamp, file_stamp(path));
            free(path);
        }
    }
    if (class->source->stamp) {
        stamp = hash_pair(stamp, class->source->stamp(request.subject));
    }
    if (stamp != job->stamp) {
        job->stamp = stamp;
        job->has_failed = !job->is_blank && !load(class, request, &job->image, &job->reason);
    }
}

static void image_free(SourceImage *image) {
    free(image->bitmap.pixels);
    mesh_free(&image->mesh);
    if (image->prepared) {
        image->free_prepared(image->prepared);
    }
}

static void job_free(void *load_job) {
    LoadJob *job = load_job;
    saved_request_free(&job->request);
    image_free(&job->image);
}

static bool close_source(void *item) {
    OpenSource *open = item;
    if (open->source->close) {
        open->source->close(open->state);
    }
    image_free(&open->loaded);
    saved_request_free(&open->spare);
    return true;
}

static bool close_once_stopped(void *item) {
    OpenSource *open = item;
    return (!open->source->stop || open->source->stop(open->state)) && close_source(open);
}

Loader *loader_create(RecordedReads *reads) {
    Loader *loader = memory_zeroed(1, sizeof *loader);
    loader->reads = reads;
    pipeline_init(&loader->pipeline,
                  (PipelinePlan){sizeof(LoadJob), MOST_JOBS, loader, .work = run_job});
    return loader;
}

void loader_destroy(Loader *loader) {
    loader_sweep(loader); // so that all stop at once, and not in turn
    sweep_table_free(&loader->sources, close_source);
    if (!worker_stop(&loader->pipeline.worker)) {
        return;
    }
    pipeline_free(&loader->pipeline, job_free);
    free(loader);
}

void loader_start_thread(Loader *loader) {
    loader->is_live = true;
    pipeline_start_thread(&loader->pipeline, "loader");
}

static void show_image(Loader *loader, OpenSource *open, SourceImage image) {
    open->image = image;
    open->image.revision = ++loader->last_revision;
}

// After a failure with no stand-in, the old picture plays on.
static void take_in(Loader *loader, LoadJob job) {
    const SweepEntry *entry = sweep_table_find(&loader->sources, job.key);
    OpenSource *open = entry ? entry->item : NULL;
    if (job.has_failed) {
        loader->failures++;
        log_limited("%s: %s", job.request.named_in, job.reason.text);
    } else if (job.image.flaw.text[0]) {
        log_limited("%s: %s", job.request.named_in, job.image.flaw.text);
    }
    bool has_image = job.image.bitmap.pixels || job.image.mesh.vertices;
    if (open && open->stamp != job.stamp && (!job.has_failed || has_image)) {
        show_image(loader, open, job.image);
        job.image = open->loaded; // the old one goes with the job
        open->loaded = open->image;
        text_put(open->loaded_subject, PARAM_TEXT_SIZE, "%s", job.request.subject);
    }
    if (open && open->stamp != job.stamp) {
        open->failure = job.has_failed ? job.reason : (Reason){""};
    }
    if (open) {
        open->stamp = job.stamp;
        open->is_loading = false;
        saved_request_free(&open->spare);
        open->spare = job.request;
        job.request = (SavedRequest){0};
    }
    job_free(&job);
}

void loader_collect(Loader *loader, int backlog) {
    for (LoadJob job;
         loader->pipeline.count > backlog && pipeline_collect(&loader->pipeline, &job);) {
        take_in(loader, job);
    }
}

// Only the thread may ask the disk, so a job goes in now and then to look for a saved file.
static void load_if_due(Loader *loader, int64_t key, OpenSource *open, const SceneNode *named,
                        const Node *node, SourceRequest request) {
    char subject[PARAM_TEXT_SIZE];
    subject[0] = '\0';
    bool is_blank = open->source->subject && !open->source->subject(request, node, subject);
    request.subject = subject;
    uint32_t variant = open->source->variant ? open->source->variant(request, &open->loaded) : 0;
    uint32_t hash = hash_pair(hash_of_values(named->knobs.table, request.values), variant);
    hash = hash_pair(hash, is_blank ? 0 : hash_text(subject) | 1);
    bool is_due = hash != open->values_hash || open->ticks_since_job >= TICKS_BETWEEN_LOOKS;
    open->ticks_since_job += !is_due;
    if (!is_due || open->is_loading || !pipeline_has_room(&loader->pipeline)) {
        return;
    }
    LoadJob job = {key,           open->spare, request.canvas,      hash,
                   request.bases, is_blank,    .stamp = open->stamp};
    job.image.variant = variant;
    save_request(&job.request, named, subject);
    open->spare = (SavedRequest){0};
    open->values_hash = hash;
    open->ticks_since_job = 0;
    open->is_loading = true;
    pipeline_hand_in(&loader->pipeline, &job);
    if (pipeline_works_on_the_spot(&loader->pipeline)) {
        loader_collect(loader, 0);
    }
}

static void advance(Loader *loader, OpenSource *open, SourceRequest request, const Node *node) {
    SourceImage image = {0};
    request.loaded = &open->loaded;
    request.subject = open->loaded_subject;
    SourceChange change = open->source->advance(open->state, request, node, &image);
    loader->failures += change == SOURCE_FAILED;
    if (change != SOURCE_UNCHANGED) {
        show_image(loader, open, image);
    }
}

static const char *trouble_of(const OpenSource *open, SourceRequest request) {
    request.loaded = &open->loaded;
    const char *known = open->failure.text[0] ? open->failure.text : open->loaded.flaw.text;
    return known[0] || !open->source->trouble ? known : open->source->trouble(open->state, request);
}

const char *loader_supply(Loader *loader, const SceneNode *named, Node *node) {
    const ImageSource *source = node->class->source;
    if (!source) {
        return "";
    }
    node->values = named->knobs.effective;
    SourceRequest request = {node->values,
                             named->named_in,
                             loader->is_live,
                             loader->reads,
                             .canvas = node->canvas.size,
                             .table = named->knobs.table,
                             .bases = bases_of(named)};
    if (source->is_wanted && !source->is_wanted(request)) {
        node->image = NULL;
        return "";
    }
    int64_t key = source->key ? source->key(request, named->id) : named->id;
    SweepEntry *entry = sweep_table_find(&loader->sources, key);
    if (!entry) {
        entry = sweep_table_add(&loader->sources, key, sizeof(OpenSource) + source->state_size);
    }
    OpenSource *open = entry->item;
    open->source = source;
    if (source->load && !entry->is_marked) {
        load_if_due(loader, key, open, named, node, request);
    }
    if (source->advance && !entry->is_marked) {
        advance(loader, open, request, node);
    }
    entry->is_marked = true;
    node->image = open->image.revision > 0 ? &open->image : NULL;
    return trouble_of(open, request);
}

void loader_sweep(Loader *loader) {
    sweep_table_sweep(&loader->sources, close_once_stopped);
}

void loader_check(const SceneNode *named, Problems *problems) {
    const Node unbranded = {.class = registry_class(named->spec),
                            .values = named->knobs.effective,
                            .signals = &(NodeSignals){.brand = {.name = "", .logo = ""}}};
    const ImageSource *source = unbranded.class->source;
    char subject[PARAM_TEXT_SIZE] = "";
    SourceRequest request = {named->knobs.effective,   named->named_in,
                             .canvas = {1920, 1080},   .table = named->knobs.table,
                             .bases = bases_of(named), .subject = subject};
    if (!source || (source->is_wanted && !source->is_wanted(request))) {
        return;
    }
    if (source->subject) {
        source->subject(request, &unbranded, subject); // tried even if it is not shown yet
    }
    SourceImage image = {0};
    Reason reason;
    if (source->load && !load(unbranded.class, request, &image, &reason)) {
        problems_add(problems, (Position){.path = named->named_in}, "%s", reason.text);
    }
    if (image.flaw.text[0]) {
        problems_add(problems, (Position){.path = named->named_in}, "%s", image.flaw.text);
    }
    if (source->check) {
        source->check(request, problems);
    }
    image_free(&image);
}
