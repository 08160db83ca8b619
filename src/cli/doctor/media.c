// Whether clips, pictures and sound files can be read, and a show recorded.
#include "cli/doctor/finding.h"
#include "media/media_process.h"

static const char FULLER[] = "install a fuller build of FFmpeg's libraries, such as RPM Fusion's";

void examine_media(Checkup *checkup) {
    Reason reason;
    CodecsAnswer codecs;
    Process *process = media_start(PROCESS_READ, "codecs", NULL, NULL, NULL, &reason);
    bool has_answered = process && media_receive(process, &codecs, sizeof codecs, NULL);
    if (process) {
        media_stop(process, &reason);
    }
    if (!has_answered) {
        finding(checkup, FINDING_PROBLEM, "install myxo again, with FFmpeg's libraries",
                "no clip, picture or sound file can be read: %s", reason.text);
        return;
    }
    if (codecs.recorder[0]) {
        finding(checkup, FINDING_OK, NULL, "FFmpeg %s; recordings use %s", codecs.version,
                codecs.recorder);
    } else {
        finding(checkup, FINDING_NOTE, FULLER, "FFmpeg %s opens no encoder for recordings",
                codecs.version);
    }
    if (codecs.missing_decoders[0]) {
        finding(checkup, FINDING_NOTE, "convert such files, or use a fuller or newer FFmpeg",
                "there is no decoder for %s", codecs.missing_decoders);
    }
    if (codecs.missing_encoders[0]) {
        finding(checkup, FINDING_NOTE, FULLER, "there is no encoder for %s",
                codecs.missing_encoders);
    }
}
