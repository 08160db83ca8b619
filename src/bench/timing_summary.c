#include "bench/timing_summary.h"

#include <stdlib.h>

static int ascending(const void *first, const void *second) {
    double times[] = {*(const double *)first, *(const double *)second};
    return (times[0] > times[1]) - (times[0] < times[1]);
}

static double quantile(const double *sorted, int count, double share) {
    double place = share * (count - 1);
    int below = (int)place;
    int above = below + 1 < count ? below + 1 : below;
    return sorted[below] + (place - below) * (sorted[above] - sorted[below]);
}

TimingSummary timing_summary_of(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, ascending);
    TimingSummary summary = {.median = quantile(times, count, 0.5),
                             .spread = quantile(times, count, 0.75) - quantile(times, count, 0.25),
                             .worst = times[count - 1]};
    for (int i = 0; i < count; i++) {
        summary.mean += times[i] / count;
    }
    return summary;
}
