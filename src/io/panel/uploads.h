// The uploads that are under way. Each has a thread, which alone waits for the disk. All but
// `uploads_stop` are for the panel's thread, and never wait.
#pragma once

#include "io/panel/upload_plan.h"

typedef struct Uploads Uploads;
typedef struct Upload Upload;

// `wake` is called when an upload wants bytes again or has its result, and must not wait.
Uploads *uploads_start(void (*wake)(void *context), void *context);
// Breaks off those that are left. False if one is stuck on the disk; they must then not be freed.
bool uploads_stop(Uploads *uploads);
void uploads_free(Uploads *uploads);

// NULL if too many are under way. A trial takes no bytes, and only finds what would be refused at
// once.
Upload *upload_begin(Uploads *uploads, const UploadPlan *plan, bool is_trial);
// One that has no result yet is broken off.
void upload_end(Upload *upload);

// False until the disk has taken it on, and while the disk is behind. A few more bytes still fit.
bool upload_wants_bytes(Upload *upload);
// False if they did not fit.
bool upload_add(Upload *upload, const char *bytes, size_t size);

// NULL until the file is on the disk, with status 200, or has been refused and cleared away.
const UploadResult *upload_result(const Upload *upload);
const char *upload_name(const Upload *upload);
