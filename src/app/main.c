#include <errno.h>
#include <signal.h>
#include <string.h>

#include "app/commands.h"
#include "base/log.h"
#include "base/worker.h"
#include "io/quiet_drivers.h"

static int (*const COMMANDS[COMMAND_COUNT])(const Options *, Registry *) = {
    [COMMAND_PLAY] = command_play,       [COMMAND_RENDER] = command_render,
    [COMMAND_CHECK] = command_check,     [COMMAND_LIST] = command_list,
    [COMMAND_ANALYZE] = command_analyze, [COMMAND_BENCH] = command_bench,
};

static int run(const Options *options) {
    if (options->help) {
        options_print_help(stdout);
        return STATUS_OK;
    }
    if (options->version) {
        puts("myxo " MYXO_VERSION);
        return STATUS_OK;
    }
    if (options->command == COMMAND_PLAY || options->command == COMMAND_RENDER) {
        signal(SIGPIPE, SIG_IGN); // a closed log or a dead encoder must not kill us
    }
    quiet_drivers();
    Registry *registry = registry_create();
    int status = COMMANDS[options->command](options, registry);
    if (!workers_linger()) {
        registry_destroy(registry);
    }
    return status;
}

int main(int count, char **arguments) {
    Options options;
    Reason reason;
    int status = options_parse(&options, count, arguments, &reason) ? run(&options)
                                                                    : wrong_call(reason.text);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
