#pragma once

// Seconds since an arbitrary moment; never goes back.
double clock_seconds(void);
void clock_sleep(double seconds);
