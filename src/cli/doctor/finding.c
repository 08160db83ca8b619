#include "cli/doctor/finding.h"

#include "base/log.h"
#include "os/system.h"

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

Reason port_advice(void) {
    Reason advice;
    refuse(&advice, "Another myxo may be running; '%s' names what holds a port.",
           SYSTEM.port_lister);
    return advice;
}
