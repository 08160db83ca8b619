#include "io/panel/site.h"

#include <string.h>

#include "io/panel/tree.h"
#include "media/picture_file.h"

static const char PAGE[] = "/panel/";
static const char DISPLAY[] = "preview/display/";
static const char UPLOAD[] = "/panel/upload/";

typedef struct PageFile {
    char *name;
    FileText text;
} PageFile;

void site_read_page(Site *site) {
    char *folder = path_shipped("panel");
    TextList paths = {0};
    Problems problems = {0};
    folder_list(folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        FileText text =
            file_exists(paths.items[i]) ? file_read(paths.items[i], &problems) : (FileText){0};
        if (text.bytes) {
            *ARRAY_APPEND(site->files, site->file_count) =
                (PageFile){text_copy(path_name(paths.items[i])), text};
        }
    }
    problems_report(&problems);
    text_list_free(&paths);
    free(folder);
}

void site_free_page(Site *site) {
    for (int i = 0; i < site->file_count; i++) {
        free(site->files[i].name);
        free(site->files[i].text.bytes);
    }
    free(site->files);
}

HttpResponse response_of_text(int status, const char *text) {
    return (HttpResponse){status, "text/plain; charset=utf-8",
                          .body = {text_copy(text), strlen(text)}};
}

static HttpResponse response_of_json(json_t *json) {
    char *text = tree_print(json);
    return (HttpResponse){200, "application/json", .body = {text, strlen(text)}};
}

// Without one, the client is to ask again.
static HttpResponse response_of_jpeg(FileText jpeg) {
    return jpeg.bytes ? (HttpResponse){200, "image/jpeg", .body = jpeg} : response_of_text(202, "");
}

static HttpResponse serve_preview(const Site *site, HttpRequest *request, Preview preview) {
    Bitmap picture = mailbox_fresh_preview(site->mailbox, preview, &request->edition);
    FileText jpeg = picture.pixels ? jpeg_encode(&picture) : (FileText){0};
    free(picture.pixels);
    return jpeg.bytes || request->is_overdue ? response_of_jpeg(jpeg) : (HttpResponse){0};
}

static HttpResponse serve_thumbnail(const Site *site, HttpRequest *request, const char *wanted) {
    PanelState *state = mailbox_latest_state(site->mailbox);
    const SetCopy *set = state ? state->addresses->set : NULL;
    const CatalogEntry *scene = NULL;
    for (int i = 0; set && i < set->count && !scene; i++) {
        char key[THUMBNAIL_KEY_SIZE];
        set_copy_thumbnail_key(&set->scenes[i], key);
        scene = strcmp(key, wanted) == 0 ? &set->scenes[i] : NULL;
    }
    HttpResponse response = {0};
    FileText jpeg = {0};
    if (!scene) {
        response = response_of_text(404, "No scene has that thumbnail.");
    } else if (thumbnails_fetch(site->thumbnails, scene, &request->edition, &jpeg) ||
               request->is_overdue) {
        response = response_of_jpeg(jpeg);
    }
    panel_state_release(state);
    return response;
}

static HttpResponse serve_upload(const Site *site, HttpRequest *request) {
    if (!request->upload) {
        if (request->size < 0) {
            return response_of_text(411, "an upload must state its size");
        }
        UploadPlan plan = {.size = request->size,
                           .replaces = strcmp(request->attribute, "replace") == 0};
        UploadResult refusal;
        if (!upload_plan(&plan, request->path + strlen(UPLOAD), &refusal)) {
            return response_of_text(refusal.status, refusal.reason.text);
        }
        request->upload = upload_begin(site->uploads, &plan, !request->is_put);
        if (!request->upload) {
            return response_of_text(503, "eight uploads are under way, or waiting for the disk");
        }
    }
    const UploadResult *result = upload_result(request->upload);
    return !result ? (HttpResponse){0}
           : result->status == 200
               ? response_of_json(json_pack("{s:s}", "name", upload_name(request->upload)))
               : response_of_text(result->status, result->reason.text);
}

bool site_takes_put(const char *path) {
    return text_starts_with(path, UPLOAD);
}

HttpResponse site_refuse_seat(const Site *site) {
    return site->is_full
               ? response_of_text(503, "Eight panels are open already. Close one to let this in.")
               : (HttpResponse){0};
}

static const char *type_of_file(const char *name) {
    return text_ends_with(name, ".html")  ? "text/html"
           : text_ends_with(name, ".js")  ? "application/javascript"
           : text_ends_with(name, ".css") ? "text/css"
           : text_ends_with(name, ".svg") ? "image/svg+xml"
                                          : "application/json";
}

static HttpResponse serve_page(const Site *site, HttpRequest *request, const char *name) {
    static const char *const PREVIEWS[] = {[PREVIEW_OUTPUT] = "preview/output",
                                           [PREVIEW_DECK] = "preview/deck",
                                           [PREVIEW_PROJECTOR] = "preview/projector",
                                           [PREVIEW_CANVAS] = "preview/canvas"};
    for (int i = 0; i < ARRAY_LENGTH(PREVIEWS); i++) {
        if (strcmp(name, PREVIEWS[i]) == 0) {
            return serve_preview(site, request, (Preview)i);
        }
    }
    int output = 0;
    if (text_starts_with(name, DISPLAY) &&
        text_to_int(name + strlen(DISPLAY), 1, MOST_OUTPUTS, &output)) {
        return serve_preview(site, request, (Preview)(PREVIEW_FIRST_DISPLAY + output - 1));
    }
    if (text_starts_with(name, "thumbnail/")) {
        return serve_thumbnail(site, request, strchr(name, '/') + 1);
    }
    if (strcmp(name, "upload") == 0) {
        return response_of_json(upload_describe_kinds());
    }
    if (strcmp(name, "seat") == 0) { // a browser hides from the page why a WebSocket was refused
        return site->is_full ? site_refuse_seat(site) : response_of_text(204, "");
    }
    for (const PageFile *file = site->files; file < site->files + site->file_count; file++) {
        if (strcmp(file->name, name[0] ? name : "index.html") == 0) {
            return (HttpResponse){200, type_of_file(file->name), file_text_copy(file->text), true};
        }
    }
    return response_of_text(404, "The panel has no such file.");
}

static HttpResponse serve_tree(const Site *site, HttpRequest *request) {
    static const char KNOWN[] =
        " FULL_PATH CONTENTS TYPE ACCESS VALUE RANGE DESCRIPTION UNIT MYXO ";
    const char *attribute = request->attribute;
    char spaced[64];
    text_put(spaced, sizeof spaced, " %s ", attribute);
    if (attribute[0] && !strstr(KNOWN, spaced)) {
        return response_of_text(400, "myxo has no such attribute.");
    }
    PanelState *state = mailbox_fresh_state(site->mailbox, &request->edition);
    if (!state) {
        return request->is_overdue ? response_of_text(503, "The show is not answering.")
                                   : (HttpResponse){0};
    }
    json_t *node = tree_describe(state, request->path);
    panel_state_release(state);
    if (!node || !attribute[0]) {
        return node ? response_of_json(node) : response_of_text(404, "There is no such address.");
    }
    json_t *part = json_pack("{s:O}", attribute, json_object_get(node, attribute));
    json_decref(node);
    return part ? response_of_json(part) : response_of_text(204, "");
}

HttpResponse site_answer(const Site *site, HttpRequest *request) {
    const char *path = request->path;
    if (site_takes_put(path)) {
        return serve_upload(site, request);
    }
    if (strcmp(request->attribute, "HOST_INFO") == 0) {
        return response_of_json(tree_host_info(site->osc_port));
    }
    if (text_starts_with(path, PAGE)) {
        return serve_page(site, request, path + strlen(PAGE));
    }
    bool is_typed = strcmp(path, "/") == 0 && !request->attribute[0] && request->wants_html;
    return is_typed || strcmp(request->attribute, "HTML") == 0 || strcmp(path, "/panel") == 0
               ? serve_page(site, request, "")
               : serve_tree(site, request);
}
