#include "show/outlets.h"

void outlets_reply(const Outlets *outlets, Command *command, bool is_done) {
    if (command->ticket.client && outlets->reply) {
        outlets->reply(outlets->context, &(Reply){command->ticket, is_done, command->note});
    }
    command->ticket = (Ticket){0};
}

void outlets_save(const Outlets *outlets, Save save, Command *command) {
    if (outlets->save) {
        save.reply = (Reply){command->ticket, true, command->note};
        outlets->save(outlets->context, &save);
        command->ticket = (Ticket){0};
    }
}
