#pragma once

// As strerror, which on Windows has no words for the network's errors.
const char *error_text(int error);
