// From an ISF file to a node class.
#include <string.h>

#include "nodes/formats/isf/host.h"
#include "nodes/formats/isf/images.h"
#include "nodes/formats/isf/inputs.h"
#include "nodes/formats/isf/sources.h"

static bool is_shader(const char *path) {
    return text_ends_with(path, ".fs");
}

static char *with_extension(const char *path, const char *two_letters) {
    return text_format("%.*s%s", (int)strlen(path) - 2, path, two_letters);
}

static char *shader_of_sibling(const char *path) {
    return text_ends_with(path, ".vs") ? with_extension(path, "fs") : NULL;
}

static void list_siblings(const char *path, TextList *siblings) {
    text_list_add(siblings, with_extension(path, "vs"));
}

static bool read_shader(Isf *isf, const Header *header) {
    NodeSpec *spec = &isf->class.spec;
    const char *description = json_string_value(header_get(header->root, "DESCRIPTION"));
    spec->path = isf_own(isf, text_copy(header->path));
    spec->name = isf_own(isf, path_stem(header->path));
    spec->summary = isf_own(isf, text_copy(description ? description : ""));
    isf->is_linear = header_number(header_get(header->root, "MYXO_LINEAR"), 0) > 0;
    if (!isf_read_inputs(isf, header) || !isf_read_images(isf, header)) {
        return false;
    }
    isf->class.remembers_by_time = strstr(header->end, "TIMEDELTA") != NULL;
    isf->class.programs = isf_host_programs(spec->kind);
    spec->params = (ParamTable){isf->rows, isf->row_count};
    for (int i = 0; i < isf->image_count; i++) {
        isf->class.remembers_frames |= isf->images[i].is_persistent;
        isf->class.reads_waveform |=
            isf->images[i].role == IMAGE_WAVE || isf->images[i].role == IMAGE_FFT;
    }
    return isf_make_sources(isf, header, isf_own(isf, with_extension(header->path, "vs")));
}

static void retire(NodeClass *class) {
    Isf *isf = (Isf *)class;
    for (int i = 0; i < isf->image_count; i++) {
        free(isf->images[i].pixels);
        isf->images[i].pixels = NULL;
    }
}

static void destroy(NodeClass *class) {
    Isf *isf = (Isf *)class;
    retire(class);
    for (int i = 0; i < isf->owned_count; i++) {
        free(isf->owned[i]);
    }
    free(isf->owned);
    free(isf->rows);
    free(isf);
}

static NodeClass *load(RecordedReads *reads, const char *path, const char *text,
                       Problems *problems) {
    char *read = text ? NULL : recorded_file_read(reads, path, problems).bytes;
    Header header = {path, text ? text : read, .problems = problems, .reads = reads};
    Isf *isf = memory_zeroed(1, sizeof *isf);
    isf->class = ISF_HOST;
    isf->class.format = &ISF_FORMAT;
    if (!header.text || !header_parse(&header) || !read_shader(isf, &header)) {
        destroy(&isf->class);
        isf = NULL;
    }
    json_decref(header.root);
    free(read);
    return (NodeClass *)isf;
}

const ShaderFormat ISF_FORMAT = {
    .is_shader = is_shader,
    .shader_of_sibling = shader_of_sibling,
    .list_siblings = list_siblings,
    .load = load,
    .retire = retire,
    .destroy = destroy,
};
