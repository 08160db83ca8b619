// src/os, where the tests of the whole program do not reach. This program is its own child.
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/process.h"
#include "os/program.h"
#include "os/random.h"
#include "os/shared_memory.h"
#include "os/tcp.h"
#include "support/testing.h"

enum { PATIENCE_SECONDS = 30, ASKED_STATUS = 7, STREAM_BYTES = 5 << 20 };

static void answer(const void *bytes, size_t size) {
    fwrite(bytes, 1, size, stdout);
    fflush(stdout);
}

static void leave_as_asked(int signal) {
    (void)signal;
    _Exit(ASKED_STATUS);
}

static int be_child(const char *role, char **arguments) {
    if (strcmp(role, "abort") == 0) {
        abort();
    } else if (strcmp(role, "echo") == 0) {
        fputs("trouble", stderr);
        for (; *arguments; arguments++) {
            answer(*arguments, strlen(*arguments) + 1);
        }
    } else if (strcmp(role, "sum") == 0) {
        unsigned sum = 0;
        for (int byte = 0; (byte = getchar()) != EOF;) {
            sum = 31 * sum + (unsigned)byte;
        }
        answer(&sum, sizeof sum);
    } else if (strcmp(role, "work") == 0) {
        while (clock_work_seconds() < 0.5) {
            random_secret((char[256]){0}, 256);
        }
        answer(&(double){clock_work_seconds()}, sizeof(double));
        getchar();
    } else if (strcmp(role, "wait") == 0) {
        program_attach_to_parent("waiting");
        signal(SIGTERM, leave_as_asked);
        answer("!", 1);
        clock_sleep(600);
    }
    return strcmp(role, "fail") == 0 ? 137 : 0;
}

static Process *start_child(ProcessKind kind, const char *role) {
    Process *process = process_start_self(kind, (const char *[]){"child", role, NULL});
    assert_non_null(process);
    return process;
}

static void receive(const Process *process, void *bytes, size_t size) {
    for (int count = 0; size > 0; size -= (size_t)count, bytes = (char *)bytes + count) {
        count = process_read(process, bytes, size, PATIENCE_SECONDS);
        assert_true(count > 0);
    }
}

static Process *start_waiting(void) {
    Process *process = start_child(PROCESS_ASKED, "wait");
    receive(process, &(char){0}, 1);
    return process;
}

TEST(a_missing_program_says_why) {
    assert_null(process_start(PROCESS_STREAMED, (const char *[]){"/no/such/program", NULL}));
    assert_int_equal(errno, ENOENT);
}

TEST(an_ending_tells_a_status_from_a_crash_and_a_kill) {
    ProcessEnding ending = process_finish(start_child(PROCESS_IN_PLACE, "fail"));
    assert_int_equal(ending.status, 137);
    assert_null(ending.crash);
    assert_false(ending.was_killed);

    ending = process_finish(start_child(PROCESS_STREAMED, "abort"));
    assert_non_null(ending.crash);
    assert_false(ending.was_killed);

    Process *process = start_waiting();
    process_kill(process);
    ending = process_finish(process);
    assert_int_equal(ending.status, 137);
    assert_true(ending.was_killed);

    process = start_waiting();
    process_ask_to_end(process);
    assert_int_equal(process_finish(process).status, ASKED_STATUS);
}

// Or the watchdog would take a show that is faulting pages in for one that hangs.
TEST(time_in_the_kernel_is_work_too) {
    Process *process = start_child(PROCESS_ASKED, "work");
    double work = 0;
    receive(process, &work, sizeof work);
    assert_near(process_activity(process).work, work, 0.1);
    process_finish(process);
}

TEST(arguments_arrive_as_they_were_and_complaints_come_apart) {
    const char *arguments[] = {"child", "echo",   "",           "Zoë's gig\\", "\"", "a\\\\\"b\" c",
                               "*",     "%PATH%", "音 & 🎵\r\n", "\\\\nas\\a",  NULL};
    Process *process = process_start_self(PROCESS_READ, arguments);
    char text[32];
    for (const char **argument = arguments + 2; *argument; argument++) {
        receive(process, text, strlen(*argument) + 1);
        assert_string_equal(text, *argument);
    }
    assert_int_equal(process_read(process, text, sizeof text, PATIENCE_SECONDS), -1);
    process_read_complaints(process, text, sizeof text);
    assert_string_equal(text, "trouble");
    assert_int_equal(process_finish(process).status, 0);
}

TEST(more_than_a_pipe_holds_arrives_whole) {
    static unsigned char bytes[STREAM_BYTES];
    unsigned sum = 0;
    for (int i = 0; i < STREAM_BYTES; i++) {
        bytes[i] = (unsigned char)(i % 251);
        sum = 31 * sum + bytes[i];
    }
    Process *process = start_child(PROCESS_ASKED, "sum");
    for (int sent = 0, count = 0; sent < STREAM_BYTES; sent += count) {
        count = process_offer(process, bytes + sent, STREAM_BYTES - sent, PATIENCE_SECONDS);
        assert_true(count > 0);
    }
    process_close_input(process);
    unsigned childs_sum = 0;
    receive(process, &childs_sum, sizeof childs_sum);
    assert_int_equal(childs_sum, sum);
    process_finish(process);
}

TEST(a_child_that_neither_reads_nor_writes_holds_nobody_up) {
    static char block[1 << 16];
    Process *process = start_waiting();
    int count = 0;
    while ((count = process_offer(process, block, sizeof block, 0)) > 0) {
    }
    assert_int_equal(count, 0);
    assert_int_equal(process_read(process, block, sizeof block, 0.01), 0);
    assert_true(process_is_running(process));
    process_kill(process);
    process_finish(process);
}

TEST(shared_memory_opens_only_by_its_name_and_size) {
    SharedMemoryName name;
    int *first = shared_memory_create(sizeof *first, &name);
    int *second = shared_memory_open(sizeof *second, name.text);
    assert_true(first && second && first != second);
    *first = 7;
    assert_int_equal(*second, 7);
    assert_null(shared_memory_open(2 * sizeof *second, name.text));
    assert_null(shared_memory_open(sizeof *second, "nonsense"));
    shared_memory_close(first);
    shared_memory_close(second);
    assert_null(shared_memory_open(sizeof *second, name.text));
}

TEST(a_port_that_is_taken_or_closed_says_so) {
    UdpSocket *holder = udp_open((UdpAddress){UDP_LOOPBACK});
    UdpAddress address = {UDP_LOOPBACK, (uint32_t)udp_port(holder)};
    assert_null(udp_open(address));
    assert_string_equal(error_text(errno), "Address already in use");
    char start[4];
    assert_true(udp_send(holder, "too long", 8, address));
    assert_int_equal(udp_receive(holder, start, sizeof start, PATIENCE_SECONDS, &(UdpAddress){0}),
                     sizeof start);
    udp_close(holder);
    assert_null(tcp_connect((UdpAddress){UDP_LOOPBACK, 1}, PATIENCE_SECONDS));
    assert_string_equal(error_text(errno), "Connection refused");
    assert_int_equal(udp_route(UDP_LOOPBACK).own_host, UDP_LOOPBACK);
    assert_false(udp_route(UDP_LOOPBACK).reaches_many);
    assert_true(udp_route(UDP_LOOPBACK | 0xffffff).reaches_many);
}

int main(int count, char **arguments) {
    if (count > 1) {
        return be_child(arguments[1], arguments + 2);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_program_says_why),
        cmocka_unit_test(an_ending_tells_a_status_from_a_crash_and_a_kill),
        cmocka_unit_test(time_in_the_kernel_is_work_too),
        cmocka_unit_test(arguments_arrive_as_they_were_and_complaints_come_apart),
        cmocka_unit_test(more_than_a_pipe_holds_arrives_whole),
        cmocka_unit_test(a_child_that_neither_reads_nor_writes_holds_nobody_up),
        cmocka_unit_test(shared_memory_opens_only_by_its_name_and_size),
        cmocka_unit_test(a_port_that_is_taken_or_closed_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
