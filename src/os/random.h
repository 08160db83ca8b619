#pragma once

#include <stdbool.h>
#include <stddef.h>

// Up to 256 bytes that nobody can guess. If it fails, errno says why.
bool random_secret(void *bytes, size_t size);
