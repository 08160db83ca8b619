// Where this system has programs keep a user's things.
#pragma once

typedef enum { USER_SETTINGS, USER_STATE, USER_CACHE } UserFolder;

// The caller frees it. NULL if there is no memory.
char *user_folder(UserFolder which);

// What ~ stands for.
const char *user_home(void);
