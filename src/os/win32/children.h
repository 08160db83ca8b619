// What a parent and its children share.
#pragma once

#include "os/process.h"
#include "os/win32/windows_api.h"

struct Process {
    PROCESS_INFORMATION ids;
    HANDLE end_request;
    // Our side of the pipes; NULL where there is none.
    HANDLE input;
    HANDLE output;
    HANDLE complaints;
};

// The event by which that process is asked to end. It is made if need be.
HANDLE end_request_of(DWORD process_id);
