// What a run of timed steps comes to.
#pragma once

typedef struct {
    double mean; // so occasional work, such as a sort, is paid for
    double median;
    double spread; // from the first quartile to the third
    double worst;
} TimingSummary;

// Sorts `times`, of which there is at least one.
TimingSummary timing_summary_of(double *times, int count);
