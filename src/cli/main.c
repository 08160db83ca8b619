#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/log.h"
#include "base/worker.h"
#include "cli/commands.h"
#include "cli/resume.h"
#include "io/audio/capture.h"
#include "io/quiet_drivers.h"
#include "live/supervisor.h"

static int (*const COMMANDS[COMMAND_COUNT])(const Options *, Registry *) = {
    [COMMAND_DOCTOR] = command_doctor,   [COMMAND_RENDER] = command_render,
    [COMMAND_CHECK] = command_check,     [COMMAND_LIST] = command_list,
    [COMMAND_ANALYZE] = command_analyze, [COMMAND_BENCH] = command_bench,
    [COMMAND_PROFILE] = command_profile,
};

static int run_command(const Options *options) {
    Registry *registry = registry_create(NULL);
    int status = COMMANDS[options->command](options, registry);
    if (!workers_linger()) {
        registry_destroy(registry);
    }
    return status;
}

static int run_live(Options *options) {
    if (options->resume) {
        resume_recall_flags(options);
    }
    SharedState *shared = shared_state_create();
    int status = EXIT_OK;
    if (options->unsupervised || !supervise(shared, &status)) {
        status = command_play(options, shared);
    }
    if (!workers_linger()) {
        shared_state_destroy(shared);
    }
    return status;
}

static int run(Options *options) {
    if (options->help) {
        options_print_help(stdout);
        return EXIT_OK;
    }
    if (options->version) {
        puts("myxo " MYXO_VERSION);
        return EXIT_OK;
    }
    if (options->command == COMMAND_PLAY || options->command == COMMAND_RENDER) {
        signal(SIGPIPE, SIG_IGN); // a closed log or a dead encoder must not kill us
        signal(SIGXFSZ, SIG_IGN); // nor a file over its quota
    }
    return options->command == COMMAND_PLAY ? run_live(options) : run_command(options);
}

int main(int count, char **arguments) {
    quiet_drivers();
    gpu_avoid_driver_bugs();
    if (MYXO_CHECKS_GL) {
        gpu_abort_on_misuse();
    }
    if (count > 1 && strcmp(arguments[1], CAPTURE_FLAG) == 0) {
        return capture_serve(arguments + 2);
    }
    Options options;
    Reason reason;
    int status = options_parse(&options, count, arguments, &reason) ? run(&options)
                                                                    : wrong_call(reason.text);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return status;
}
