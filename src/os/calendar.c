#include "os/clock.h"

static struct tm local_time_of(time_t seconds) {
    struct tm local;
    localtime_r(&seconds, &local);
    return local;
}

struct tm clock_local_time(void) {
    return local_time_of(time(NULL));
}

void clock_date(float date[4]) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm local = local_time_of(now.tv_sec);
    date[0] = (float)(local.tm_year + 1900);
    date[1] = (float)(local.tm_mon + 1);
    date[2] = (float)local.tm_mday;
    date[3] = (float)((local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec) +
              (float)now.tv_nsec / 1e9f;
}
