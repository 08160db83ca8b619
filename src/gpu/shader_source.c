#include "gpu/shader_source.h"

#include <SDL_stdinc.h>
#include <string.h>

#include "base/memory.h"

// Drivers disagree about #line's file number, so the file is encoded in the line number.
enum { LINES_PER_FILE = 10000 };

bool path_is_shader(const char *path) {
    return text_ends_with(path, ".comp") || text_ends_with(path, ".vert") ||
           text_ends_with(path, ".frag") || text_ends_with(path, ".glsl");
}

static void load_folder(ShaderSources *sources, const char *folder, size_t root_length,
                        Problems *problems) {
    TextList paths = {0};
    folder_list(folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (folder_exists(path)) {
            load_folder(sources, path, root_length, problems);
        }
        char *text = path_is_shader(path) ? file_read(path, problems).bytes : NULL;
        if (text) {
            *ARRAY_APPEND(sources->files, sources->count) =
                (ShaderFile){text_copy(path + root_length + 1), text_copy(path), text};
        }
    }
    text_list_free(&paths);
}

void shader_sources_load_shipped(ShaderSources *sources, Problems *problems) {
    char *shipped = path_shipped("shaders");
    char *folder = path_canonical(shipped);
    load_folder(sources, folder, strlen(folder), problems);
    if (sources->count == 0) {
        problems_add(problems, (Position){.path = folder},
                     "holds no shaders; set MYXO_DATA to the folder that has myxo's shaders/");
    }
    free(folder);
    free(shipped);
}

ShaderSources shader_sources_join(const ShaderSources *first, const ShaderSources *second) {
    ShaderSources both = {.count = first->count + second->count};
    both.files = memory_zeroed((size_t)both.count + 1, sizeof(ShaderFile));
    for (int i = 0; i < both.count; i++) {
        both.files[i] = i < first->count ? first->files[i] : second->files[i - first->count];
    }
    return both;
}

void shader_sources_free(ShaderSources *sources) {
    for (int i = 0; i < sources->count; i++) {
        free(sources->files[i].name);
        free(sources->files[i].path);
        free(sources->files[i].text);
    }
    free(sources->files);
}

ShaderFile *shader_sources_find_path(const ShaderSources *sources, const char *path) {
    size_t length = strlen(path);
    for (int i = 0; i < sources->count; i++) {
        size_t name_length = strlen(sources->files[i].name);
        if (length > name_length && path[length - name_length - 1] == '/' &&
            text_ends_with(path, sources->files[i].name)) {
            return &sources->files[i];
        }
    }
    return NULL;
}

static int find_name(const ShaderSources *sources, const char *name) {
    for (int i = 0; i < sources->count; i++) {
        if (strcmp(sources->files[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

typedef struct {
    const ShaderSources *sources;
    bool *is_included;
    TextBuilder text;
    Problems *problems;
} Assembly;

// The file that an `#include "name"` line names, or NULL for any other line.
static char *included_name(const char *line) {
    line += strspn(line, " \t");
    if (strncmp(line, "#include", 8) != 0) {
        return NULL;
    }
    line += 8 + strspn(line + 8, " \t\"");
    return text_format("%.*s", (int)strcspn(line, "\"\r\n"), line);
}

static void append_file(Assembly *assembly, const char *name, Position asked_at) {
    int index = find_name(assembly->sources, name);
    if (index < 0) {
        problems_add(assembly->problems, asked_at, "there is no file shaders/%s", name);
        return;
    }
    if (assembly->is_included[index]) {
        return;
    }
    assembly->is_included[index] = true;
    const ShaderFile *file = &assembly->sources->files[index];
    int first_line = (index + 1) * LINES_PER_FILE;
    text_append(&assembly->text, "#line %d\n", first_line + 1);

    const char *line = file->text;
    line += text_mark_length(line);
    for (int number = 1; *line; number++) {
        char *included = included_name(line);
        if (included) {
            append_file(assembly, included, (Position){file->path, number, 1});
            text_append(&assembly->text, "#line %d\n", first_line + number + 1);
        } else {
            text_append(&assembly->text, "%.*s\n", (int)strcspn(line, "\n"), line);
        }
        free(included);
        line = text_next_line(line);
    }
}

char *shader_assemble(const ShaderSources *sources, const char *name, const char *preamble,
                      Problems *problems) {
    int problems_before = problems->count;
    Assembly assembly = {
        .sources = sources,
        .is_included = memory_zeroed((size_t)sources->count, sizeof(bool)),
        .problems = problems,
    };
    text_append(&assembly.text, "#version 430 core\n%s", preamble);
    append_file(&assembly, name, (Position){.path = name});
    free(assembly.is_included);
    if (problems->count > problems_before) {
        free(assembly.text.chars);
        return NULL;
    }
    return assembly.text.chars;
}

// Mesa writes "0:LINE(COLUMN): text", NVIDIA "0(LINE) : text" and AMD "ERROR: 0:LINE: text".
static const char *read_position(const ShaderSources *sources, const char *line,
                                 Position *position) {
    const char *start = line + (text_starts_with(line, "ERROR: ") ? 7 : 0);
    if (start[0] != '0' || (start[1] != ':' && start[1] != '(')) {
        return line;
    }
    char *rest = NULL;
    long encoded = strtol(start + 2, &rest, 10);
    long column = *rest == '(' ? strtol(rest + 1, &rest, 10) : 1;
    long index = encoded / LINES_PER_FILE - 1;
    if (index < 0) {
        return line;
    }
    index = index < sources->count ? index : sources->count - 1; // the last file may be any length
    *position = (Position){sources->files[index].path,
                           (int)(encoded - (index + 1) * LINES_PER_FILE), (int)column};
    return rest + strspn(rest, "): ");
}

static void restore_names(char *text) {
    for (char *at = text; (at = strstr(at, RENAMED_PREFIX));) {
        memmove(at, at + strlen(RENAMED_PREFIX), strlen(at + strlen(RENAMED_PREFIX)) + 1);
    }
}

void shader_explain_log(const ShaderSources *sources, const char *name, const char *log,
                        Problems *problems) {
    // A user's shader is to blame before its host is.
    int own = find_name(sources, text_starts_with(name, OWN_FILE_PREFIX) ? name : "own.fs");
    Position whole = {.path = sources->files[own >= 0 ? own : find_name(sources, name)].path};
    int problems_before = problems->count;
    char *lines = text_copy(log);
    restore_names(lines);
    char *rest = NULL;
    for (char *line = SDL_strtokr(lines, "\n", &rest); line;
         line = SDL_strtokr(NULL, "\n", &rest)) {
        Position position = whole;
        const char *cause = read_position(sources, line, &position);
        if (own >= 0 && position.path == sources->files[find_name(sources, name)].path) {
            position = whole; // an unclosed bracket shows only at the host's end
        }
        // Mesa lists every overload of a function that was called wrongly, indented.
        if (!text_starts_with(cause, "warning") && !text_starts_with(cause, "error:  ")) {
            problems_add(problems, position, "%s", cause);
        }
    }
    free(lines);
    if (problems->count == problems_before) {
        problems_add(problems, whole, "the driver refused it without saying why");
    }
}
