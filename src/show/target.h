// The one way to read and set what an address names, whoever asks.
#pragma once

#include "show/address.h"

bool target_is_deck_row(const Target *target, int index);
int target_part_count(const Target *target);

// The base value of one of the target's parts, in real units or along the travel.
float target_number(const Target *target, int part);
float target_travel(const Show *show, const Target *target, int part);

// True if the base value is the one that the text gives.
bool target_holds_text(const Target *target, const char *text);
Answer answer_of(const char *address, const Param *param, const ParamValue *value);
Answer target_answer(const Show *show, const Target *target);

// Puts back a base value that was read from the same parameter earlier.
void target_restore(Show *show, const Target *target, const ParamValue *value);

// The address without /selected, which may later mean another deck.
void target_fixed_address(const Show *show, const Target *target, char *address, size_t size);

// Each takes as many numbers as the target has parts.
bool target_set_numbers(Show *show, const Target *target, const float *numbers, Reason *reason);
bool target_set_travel(Show *show, const Target *target, const float *travel, Reason *reason);

// The value as a user would type it; along the travel if the address ends in /norm.
bool target_set_text(Show *show, const Target *target, const char *text, Reason *reason);
