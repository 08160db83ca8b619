// myxo doctor: tries all that a show needs, as the show would.
#include "base/log.h"
#include "cli/commands.h"
#include "cli/doctor/finding.h"

static const struct {
    const char *subject;
    void (*examine)(Checkup *checkup);
} EXAMINATIONS[] = {
    {"files", examine_files}, // first, as it loads the settings and the mappings
    {"folders", examine_folders}, {"display", examine_displays}, {"GPU", examine_gpu},
    {"sound", examine_sound},     {"MIDI", examine_midi},        {"ports", examine_ports},
};

void finding(Checkup *checkup, Severity severity, const char *advice, const char *format, ...) {
    static const char *const WORDS[] = {
        [FINDING_OK] = "ok", [FINDING_NOTE] = "note", [FINDING_PROBLEM] = "PROBLEM"};
    TextBuilder text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&text, format, arguments);
    va_end(arguments);
    log_make_printable(text.chars);
    printf("%-8s %-8s %s\n", WORDS[severity], checkup->subject, text.chars);
    if (advice) {
        printf("%17s %s\n", "", advice);
    }
    fflush(stdout);
    checkup->problems += severity == FINDING_PROBLEM;
    free(text.chars);
}

int command_doctor(const Options *options, Registry *registry) {
    Checkup checkup = {options, registry,
                       .instrument = instrument_create(registry_specs(registry))};
    for (int i = 0; i < ARRAY_LENGTH(EXAMINATIONS); i++) {
        checkup.subject = EXAMINATIONS[i].subject;
        EXAMINATIONS[i].examine(&checkup);
    }
    instrument_destroy(checkup.instrument);
    if (checkup.problems > 0) {
        printf("\n%d problem%s.\n", checkup.problems, checkup.problems == 1 ? "" : "s");
        return EXIT_FAILED;
    }
    puts("\nReady to play.");
    return EXIT_OK;
}
