#include "analysis/features.h"

static const char *const NAMES[FEATURE_COUNT] = {
    "level",   "bass",    "mid",     "high",    "band/1",    "band/2",    "band/3",     "band/4",
    "band/5",  "band/6",  "band/7",  "band/8",  "band/9",    "band/10",   "band/11",    "band/12",
    "band/13", "band/14", "band/15", "band/16", "onset/low", "onset/mid", "onset/high",
};

const char *feature_name(Feature feature) {
    return NAMES[feature];
}
