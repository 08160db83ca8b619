#pragma once

#include "os/clock.h"
