#include "show/outlets.h"

void outlets_reply(const Outlets *outlets, Command *command, bool is_done) {
    if (command->ticket.client && outlets->reply) {
        outlets->reply(outlets->context, &(Reply){command->ticket, is_done, command->note});
    }
    command->ticket = (Ticket){0};
}

void outlets_save(const Outlets *outlets, FileChange file, Command *command) {
    if (outlets->save) {
        outlets->save(outlets->context, &file, &(Reply){command->ticket, true, command->note});
        command->ticket = (Ticket){0};
    }
}
