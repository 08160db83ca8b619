// Brings the show into line with a scene's or a set's file, whoever has changed that.
#pragma once

#include "show/show.h"

// `role` is FILE_SCENE, FILE_SET or FILE_ASIDE. With any problem, what plays stays as it is.
void show_load_file(Show *show, FileRole role, const char *path, FileText text, Problems *problems);

// What is on a deck plays on.
void show_lose_file(Show *show, const char *path);

// Decks and places keep to it. `text` is sound.
void show_rename_file(Show *show, FileRole role, const char *path, const char *new_path,
                      FileText text);
