#include "base/exit_status.h"

#include "base/log.h"

int wrong_call(const char *message) {
    log_line("%s (see 'myxo --help')", message);
    return EXIT_WRONG_CALL;
}

int failure(const Reason *reason) {
    log_line("%s", reason->text);
    return EXIT_FAILED;
}
