// Keeps an open problem for as long as the folder of takes and screenshots cannot be written, so
// that this is known before Record is pressed. A thread looks, as a frame may not ask the disk.
#pragma once

typedef struct RecordFolder RecordFolder;

RecordFolder *record_folder_start(void);
void record_folder_stop(RecordFolder *folder);

// Takes `path`.
void record_folder_move(RecordFolder *folder, char *path);

// From any thread: `loss` is what was not saved there, and `cause` why. It stands until something
// is saved, which NULL for both says, or until the folder is mended or moved.
void record_folder_report(const char *loss, const char *cause);
