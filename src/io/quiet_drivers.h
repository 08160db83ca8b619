#pragma once

// Stops ALSA and JACK printing a hundred lines on a machine without their devices.
void quiet_drivers(void);
