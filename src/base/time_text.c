#include "base/time_text.h"

#include <math.h>

#include "base/text.h"

TimeText time_text(double seconds) {
    TimeText time;
    long hundredths = lround(seconds * 100);
    text_put(time.text, sizeof time.text, "%ld:%02ld:%02ld.%02ld", hundredths / 360000,
             hundredths / 6000 % 60, hundredths / 100 % 60, hundredths % 100);
    return time;
}

TimeText time_of_day_text(double seconds) {
    TimeText time;
    long whole = lround(floor(seconds));
    text_put(time.text, sizeof time.text, "%02ld:%02ld:%02ld", whole / 3600, whole / 60 % 60,
             whole % 60);
    return time;
}
