#include "media/model_file.h"

#include <string.h>

#include "base/memory.h"
#include "media/media_process.h"

static bool is_within(int number, int least, int most) {
    return number >= least && number <= most;
}

static bool is_valid(const ModelAnswer *answer) {
    return is_within(answer->vertex_count, 1, MOST_MODEL_VERTICES) &&
           is_within(answer->triangle_count, 0, MOST_MODEL_TRIANGLES) &&
           is_within(answer->texture_width, 0, LONGEST_MODEL_TEXTURE) &&
           is_within(answer->texture_height, answer->texture_width > 0, LONGEST_MODEL_TEXTURE) &&
           is_within(answer->path_bytes, 0, MOST_MODEL_PATH_BYTES) &&
           memchr(answer->flaw, 0, sizeof answer->flaw);
}

// NULL if there are none. A zeroed item follows the last.
static void *receive_items(const Process *process, size_t count, size_t item_size, bool *ok) {
    void *items = *ok && count > 0 ? memory_zeroed(count + 1, item_size) : NULL;
    *ok = *ok && media_receive(process, items, count * item_size, NULL);
    return items;
}

static bool receive(const Process *process, const ModelAnswer *answer, RecordedReads *reads,
                    Mesh *mesh) {
    *mesh = (Mesh){.vertex_count = answer->vertex_count,
                   .triangle_count = answer->triangle_count,
                   .texture = {answer->texture_width, answer->texture_height, NULL}};
    bool ok = true;
    mesh->vertices =
        receive_items(process, (size_t)mesh->vertex_count, sizeof *mesh->vertices, &ok);
    mesh->triangles =
        receive_items(process, (size_t)mesh->triangle_count, sizeof *mesh->triangles, &ok);
    mesh->texture.pixels =
        receive_items(process, bitmap_area(&mesh->texture), sizeof *mesh->texture.pixels, &ok);
    char *paths = receive_items(process, (size_t)answer->path_bytes, 1, &ok);
    for (int at = 0; ok && paths && at < answer->path_bytes; at += (int)strlen(paths + at) + 1) {
        recorded_reads_note_input(reads, paths + at);
    }
    free(paths);
    return ok && mesh_is_valid(mesh);
}

bool model_file_read(const char *path, RecordedReads *reads, Mesh *mesh, Reason *reason) {
    *mesh = (Mesh){0};
    Process *process = media_file_is_there(path, reason)
                           ? media_start(PROCESS_READ, "model", path, "", NULL, reason)
                           : NULL;
    if (!process) {
        return false;
    }
    ModelAnswer answer;
    bool ok = media_receive(process, &answer, sizeof answer, NULL) && is_valid(&answer) &&
              receive(process, &answer, reads, mesh);
    bool has_ended_well = media_stop(process, reason);
    if (!ok) {
        mesh_free(mesh);
        return has_ended_well && refuse(reason, MEDIA_PROGRAM " has made no sense of it");
    }
    text_put(reason->text, sizeof reason->text, "%s", answer.flaw);
    return true;
}
