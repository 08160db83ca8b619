// What may be uploaded, and where it goes. Nothing here touches the disk.
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "base/file_name.h"

typedef struct {
    char name[FILE_NAME_SIZE];
    const char *folder; // among the user's
    int64_t size;
    bool replaces;
} UploadPlan;

// An HTTP status, with the reason for a refusal. Zero is none yet.
typedef struct {
    int status;
    Reason reason;
} UploadResult;

// Fills `result` and gives false, as `refuse` does.
bool upload_refuse(UploadResult *result, int status, const char *format, ...) PRINTF_LIKE(3);

// Fills in the name and the folder of a plan that has its size.
bool upload_plan(UploadPlan *plan, const char *wish, UploadResult *result);
// `bytes` are the file's first thousand or more, or all of them.
bool upload_check_start(const UploadPlan *plan, const char *bytes, size_t size,
                        UploadResult *result);

// Each kind's endings and limit.
json_t *upload_describe_kinds(void);
