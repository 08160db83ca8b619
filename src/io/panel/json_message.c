#include "io/panel/json_message.h"

#include "io/osc_arguments.h"

static bool add_number(Message *message, const json_t *number) {
    osc_add_number(message, json_number_value(number));
    return json_is_number(number);
}

static bool read_value(const json_t *value, Message *message, Reason *reason) {
    if (json_is_string(value)) {
        message->text = json_string_value(value);
        return json_string_length(value) < PARAM_TEXT_SIZE ||
               refuse(reason, "%s: text is over the limit of %d bytes", message->address,
                      PARAM_TEXT_SIZE - 1);
    }
    bool are_numbers = json_is_array(value) || add_number(message, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        are_numbers &= add_number(message, json_array_get(value, i));
    }
    return are_numbers || refuse(reason, "the value must be a text, a number or a list of numbers");
}

bool json_message_read(const json_t *data, Message *message, Reason *reason) {
    const json_t *id = json_object_get(data, "id");
    const json_t *value = json_object_get(data, "value");
    const char *address = json_string_value(json_object_get(data, "address"));
    message->ticket.number = (uint32_t)json_integer_value(id);
    if (!json_is_integer(id) || json_integer_value(id) != message->ticket.number) {
        return refuse(reason, "the id must be a whole number from 0 to %u", UINT32_MAX);
    }
    if (!address || address[0] != '/') {
        return refuse(reason, "the address must be a text that starts with /");
    }
    if (!text_put(message->address, sizeof message->address, "%s", address)) {
        return refuse(reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    }
    return !value || read_value(value, message, reason);
}
