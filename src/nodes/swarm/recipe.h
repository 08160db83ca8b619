// Sayama's recipe text, as a scene's shorthand for the swarm's genes.
#pragma once

#include "param/param.h"

extern const Shorthand SWARM_RECIPE;
