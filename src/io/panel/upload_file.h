// An upload on the disk: a hidden draft, which takes its name in one step. All of these wait for
// the disk, and fill `result` when they give false.
#pragma once

#include <stdio.h>

#include "io/panel/upload_plan.h"
#include "os/file_lock.h"

typedef struct {
    UploadPlan plan;
    char *path;
    char *draft;
    FileLock *lock; // on the draft, which tells it from one that a crash has left
    FILE *stream;
    int64_t written;
} UploadFile;

UploadFile upload_file_of(const UploadPlan *plan);
// Deletes the draft, if there still is one.
void upload_file_free(UploadFile *file);

// Changes nothing. False if it is plain already that the file cannot land.
bool upload_file_check(const UploadFile *file, UploadResult *result);

bool upload_file_open(UploadFile *file, UploadResult *result);
bool upload_file_write(UploadFile *file, const char *bytes, size_t size, UploadResult *result);
bool upload_file_land(UploadFile *file, UploadResult *result);
