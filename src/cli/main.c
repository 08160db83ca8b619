#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/resume.h"
#include "io/audio/capture.h"
#include "io/mdns/announcer.h"
#include "live/supervisor.h"
#include "os/error.h"
#include "os/program.h"
#include "os/quiet_drivers.h"

static int (*const COMMANDS[COMMAND_COUNT])(const Options *, Registry *) = {
    [COMMAND_DOCTOR] = command_doctor,   [COMMAND_RENDER] = command_render,
    [COMMAND_CHECK] = command_check,     [COMMAND_LIST] = command_list,
    [COMMAND_ANALYZE] = command_analyze, [COMMAND_BENCH] = command_bench,
    [COMMAND_PROFILE] = command_profile,
};

static int run_command(const Options *options) {
    OutputGuard *guard = output_guard_create();
    RecordedReads *reads = recorded_reads_create();
    recorded_reads_set_guard(reads, guard);
    Registry *registry = registry_create(reads);
    int status = COMMANDS[options->command](options, registry);
    registry_destroy(registry);
    recorded_reads_destroy(reads);
    output_guard_destroy(guard);
    return status;
}

static int run_live(Options *options, char **arguments) {
    if (options->resume) {
        resume_recall_flags(options);
    }
    SharedState *shared = shared_state_create();
    resume_pack_flags(options, shared->recalled_flags, sizeof shared->recalled_flags);
    FileLock *lock = NULL;
    shared->is_resumable = resume_claim(&lock);
    int status = EXIT_OK;
    bool is_over =
        !options->unsupervised && shared->name.text[0] && supervise(shared, arguments, &status);
    status = is_over ? status : command_play(options, shared);
    waiting_saves_report(&shared->waiting_saves);
    file_lock_release(lock);
    return status;
}

// The shared state's name stands where the program's own would.
static int run_supervised(Options *options, char **arguments) {
    SharedState *shared = supervisor_join(arguments[0]);
    if (!shared) {
        log_line("the show cannot reach its supervisor: %s", error_text(errno));
        return EXIT_FAILED;
    }
    resume_unpack_flags(options, shared->recalled_flags);
    return command_play(options, shared);
}

static int run(Options *options, char **arguments, bool is_supervised) {
    if (options->help) {
        options_print_help();
        return EXIT_OK;
    }
    if (options->version) {
        puts("myxo " MYXO_VERSION);
        return EXIT_OK;
    }
    if (options->command == COMMAND_PLAY || options->command == COMMAND_RENDER) {
        program_survive_failed_writes(); // to a closed log, a dead encoder or a full quota
    }
    if (options->command != COMMAND_PLAY) {
        return run_command(options);
    }
    return is_supervised ? run_supervised(options, arguments) : run_live(options, arguments);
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
    if (count == 4 && strcmp(arguments[1], RESPONDER_FLAG) == 0) {
        return responder_serve(arguments + 2);
    }
    bool is_supervised = count > 2 && strcmp(arguments[1], SUPERVISED_FLAG) == 0;
    if (is_supervised) {
        arguments += 2;
        count -= 2;
    }
    Options options;
    Reason reason;
    int status = options_parse(&options, count, arguments, &reason)
                     ? run(&options, arguments, is_supervised)
                     : wrong_call(reason.text);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the output: %s", error_text(errno));
        return EXIT_FAILED;
    }
    return status;
}
