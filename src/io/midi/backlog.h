#pragma once

// The kernel holds 200 events for PortMIDI, and drops them all if one more comes before a read.
// This raises that to its limit of 2,000. Call after Pm_Initialize, before opening any device.
void backlog_widen(void);
