#pragma once

// Seconds since an arbitrary moment; never goes back.
double clock_seconds(void);
void clock_sleep(double seconds);

// The local year, month, day and second of the day.
void clock_date(float date[4]);
