#pragma once

// Stops ALSA, JACK and Wayland printing a hundred lines on a machine without their devices.
void quiet_drivers(void);
