#include "media/ffmpeg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void ffmpeg_add_words(TextList *command, const char *format, ...) {
    TextBuilder words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&words, format, arguments);
    va_end(arguments);
    for (const char *word = words.chars; *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        text_list_add(command, text_format("%.*s", length, word));
        word += length;
    }
    free(words.chars);
}

Process *ffmpeg_start(ProcessKind kind, TextList *command, const char *advice, Reason *reason) {
    text_list_add(command, NULL);
    Process *process = process_start(kind, (const char *const *)command->items);
    if (!process) {
        refuse(reason, "cannot start %s: %s; %s", command->items[0], strerror(errno), advice);
    }
    text_list_free(command);
    return process;
}

bool ffmpeg_stop(Process *process, Reason *complaint) {
    char text[4096];
    process_kill(process);
    process_read_complaints(process, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    const char *cause = text;
    for (const char *next = NULL; (next = strstr(cause, ": ")) || (next = strstr(cause, "] "));) {
        cause = next + 2;
    }
    refuse(complaint, "%s", cause);
    return process_finish(process).status == 0;
}
