// The pictures and clips of a folder that are scenes in their own right.
#pragma once

#include "base/recorded_reads.h"

// Adds their paths, in name order. It leaves out those that a scene or shader in the folder names.
void folder_media_list(RecordedReads *reads, const char *folder, TextList *paths);

// What the show keeps as the text of such a scene: not the file's bytes, but a mark that changes
// when it is saved. The caller frees it.
FileText media_file_mark(const char *path);
