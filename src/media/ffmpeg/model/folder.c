#include "media/ffmpeg/model/folder.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/model/tidy.h"
#include "os/error.h"

enum { MOST_MEBIBYTES = 256, MOST_READS_AT_END = 1000 };

typedef struct {
    struct aiFile file;
    FileText text;
    size_t place;
    int reads_at_end;
} OpenFile;

ModelFolder model_folder_of(const char *path) {
    return (ModelFolder){.model = path_canonical(path)};
}

void model_folder_note_lack(ModelFolder *folder, const char *name, const char *why) {
    if (!folder->lack) {
        folder->lack = text_format("it names %.100s, which %s", name, why);
    }
}

// NULL unless it is a plain file in the folder or below it, wherever links may lead.
static char *real_path_within(const ModelFolder *folder, const char *name) {
    char *root =
        text_format("%.*s", (int)(path_name(folder->model) - folder->model), folder->model);
    char *path = path_from(root, name);
    char *real = file_real_path(path);
    if (real &&
        (strncmp(real, root, strlen(root)) != 0 || file_status(real).kind != FILE_KIND_PLAIN)) {
        free(real);
        real = NULL;
    }
    free(path);
    free(root);
    return real;
}

// With %20 as a space, Windows' slashes as ours, and no space at its end.
static char *plainly_spelled(const char *name) {
    char *plain = text_copy(name);
    char *end = plain;
    for (; *name; name++) {
        if (name[0] == '%' && isxdigit((unsigned char)name[1]) &&
            isxdigit((unsigned char)name[2])) {
            *end++ = (char)strtol((char[]){name[1], name[2], 0}, NULL, 16);
            name += 2;
        } else {
            *end++ = (char)(*name == '\\' ? '/' : *name);
        }
    }
    while (end > plain && isspace((unsigned char)end[-1])) {
        end--;
    }
    *end = '\0';
    return plain;
}

// Windows and macOS take a name in any letter case.
static char *find_in_any_case(const ModelFolder *folder, const char *name) {
    char *root = path_beside(folder->model, ".");
    TextList paths = {0};
    folder_list(root, &paths);
    char *path = NULL;
    for (int i = 0; !path && i < paths.count; i++) {
        const char *listed = path_name(paths.items[i]);
        path = text_same(listed, name) ? real_path_within(folder, listed) : NULL;
    }
    text_list_free(&paths);
    free(root);
    return path;
}

// Exporters often write a path of the machine that they ran on, so ever less of it is tried.
static char *find(const ModelFolder *folder, const char *name) {
    char *plain = plainly_spelled(name);
    char *path = real_path_within(folder, name);
    for (const char *rest = plain; !path && rest; rest = strchr(rest, '/')) {
        rest += *rest == '/';
        path = real_path_within(folder, rest);
    }
    path = path ? path : find_in_any_case(folder, path_name(plain));
    free(plain);
    return path;
}

static FILE *open_named(ModelFolder *folder, const char *name) {
    char *path = find(folder, name);
    if (!path) {
        model_folder_note_lack(folder, name, "is not in its folder");
        return NULL;
    }
    FILE *stream = file_open(path, "rb");
    if (!stream) {
        job_fail("%s: %s", path_name(path), error_text(errno));
    }
    if (text_list_has(&folder->read, path)) {
        free(path);
        return stream;
    }
    text_list_add(&folder->read, path);
    folder->bytes += file_status_of_stream(stream).size;
    if (folder->bytes > (int64_t)MOST_MEBIBYTES << 20) {
        job_fail("it is over the limit of %d MiB, with the files that it names", MOST_MEBIBYTES);
    }
    return stream;
}

FileText model_folder_read(ModelFolder *folder, const char *name) {
    FILE *stream = open_named(folder, name);
    if (!stream) {
        return (FileText){0};
    }
    size_t size = (size_t)file_status_of_stream(stream).size;
    FileText file = {.bytes = job_check_memory(calloc(size + 1, 1))};
    file.size = fread(file.bytes, 1, size, stream);
    fclose(stream);
    return file;
}

static size_t on_read(struct aiFile *file, char *bytes, size_t size, size_t count) {
    OpenFile *open = (OpenFile *)file;
    size_t left = size ? (open->text.size - open->place) / size : 0;
    size_t got = count < left ? count : left;
    memcpy(bytes, open->text.bytes + open->place, got * size);
    open->place += got * size;
    open->reads_at_end += got == 0;
    if (open->reads_at_end > MOST_READS_AT_END) { // the reader of PLY would wait for ever
        job_fail("it is cut off");
    }
    return got;
}

static size_t on_tell(struct aiFile *file) {
    return ((OpenFile *)file)->place;
}

static size_t on_size(struct aiFile *file) {
    return ((OpenFile *)file)->text.size;
}

static enum aiReturn on_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    OpenFile *open = (OpenFile *)file;
    size_t place = offset + (origin == aiOrigin_SET   ? 0
                             : origin == aiOrigin_CUR ? open->place
                                                      : open->text.size);
    open->place = place < open->text.size ? place : open->text.size;
    return open->place == place ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static struct aiFile *on_open(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    FileText text = model_folder_read((ModelFolder *)io->UserData, name);
    if (!text.bytes) {
        return NULL;
    }
    model_text_tidy(&text, name);
    OpenFile *open = memory_zeroed(1, sizeof *open);
    *open = (OpenFile){
        {.ReadProc = on_read, .TellProc = on_tell, .FileSizeProc = on_size, .SeekProc = on_seek},
        .text = text};
    return &open->file;
}

static void on_close(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    free(((OpenFile *)file)->text.bytes);
    free(file);
}

struct aiFileIO model_folder_io(ModelFolder *folder) {
    return (struct aiFileIO){on_open, on_close, (aiUserData)folder};
}
