#include "os/clock.h"

#include "os/win32/windows_api.h"

static const double TICKS_A_SECOND = 1e7;

double clock_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static double seconds_of(FILETIME span) {
    return (ldexp(span.dwHighDateTime, 32) + span.dwLowDateTime) / TICKS_A_SECOND;
}

double clock_work_seconds(void) {
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

void clock_sleep(double seconds) {
    enum { HIGH_RESOLUTION = 2 }; // mingw-w64 names it only from version 11
    if (seconds > 0) {
        HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
        LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)ceil(seconds * TICKS_A_SECOND)};
        SetWaitableTimer(timer, &from_now, 0, NULL, NULL, false);
        WaitForSingleObject(timer, INFINITE);
        CloseHandle(timer);
    }
}
