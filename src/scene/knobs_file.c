#include "scene/knobs_file.h"

#include <math.h>
#include <string.h>

#include "document/expect.h"
#include "param/value_text.h"

// In a palette, [1, 0.5, 0] stands for "#ff8000".
static bool append_listed_color(const Item *list, TextBuilder *text) {
    text_append(text, " #");
    for (int i = 0; i < list->count; i++) {
        double channel = 0;
        if (!text_to_number(list->children[i].text, &channel) || channel < 0 || channel > 1) {
            return false;
        }
        text_append(text, "%02x", (unsigned)lround(channel * 255));
    }
    return list->count == 3;
}

static bool flatten_list(const Item *list, TextBuilder *text, Problems *problems) {
    for (int i = 0; i < list->count; i++) {
        const Item *entry = &list->children[i];
        if (entry->kind == ITEM_TEXT) {
            text_append(text, " %s", entry->text);
        } else if (entry->kind != ITEM_LIST || !append_listed_color(entry, text)) {
            problems_add(problems, entry->position,
                         "expected a number, or a colour like \"#ff8800\" (quoted) or [1, 0.5, 0]");
            return false;
        }
    }
    return true;
}

bool item_to_value_text(const Item *item, char text[PARAM_TEXT_SIZE], Problems *problems) {
    if (item->kind == ITEM_MAP) {
        return expect_text(item, problems);
    }
    if (item->kind != ITEM_TEXT && item->count == 0) {
        problems_add(problems, item->key_position,
                     "'%s' has no value; if it is a colour, quote it, like \"#ff8800\"", item->key);
        return false;
    }
    TextBuilder flat = {0};
    bool ok = flatten_list(item, &flat, problems);
    if (ok && !text_put(text, PARAM_TEXT_SIZE, "%s", flat.chars ? flat.chars + 1 : item->text)) {
        problems_add(problems, item->position, "'%s' is over the limit of %d bytes", item->key,
                     PARAM_TEXT_SIZE - 1);
        ok = false;
    }
    free(flat.chars);
    return ok;
}

bool item_to_value(const Param *param, const Item *item, ParamValue *value, Problems *problems) {
    char text[PARAM_TEXT_SIZE];
    text[0] = '\0';
    bool is_empty_text = param->type == PARAM_TEXT && item->kind != ITEM_TEXT && item->is_quoted;
    if (!is_empty_text && !item_to_value_text(item, text, problems)) {
        return false;
    }
    const char *meant = param_is_caption(param) && item->verbatim ? item->verbatim : text;
    Reason reason;
    ParamValue read;
    bool ok = param_parse(param, meant, &read, &reason) && param_check_range(param, &read, &reason);
    if (ok) {
        param_value_keep(value, &read);
    } else {
        problems_add(problems, item->position, "%s: %s", param->name, reason.text);
    }
    return ok;
}

void knobs_read_one(Knobs *knobs, int index, const Item *item, Problems *problems) {
    const Param *param = &knobs->table.rows[index];
    ParamValue value = {0};
    if (param->type == PARAM_TRIGGER) {
        problems_add(problems, item->key_position,
                     "'%s' is a trigger and holds no value; fire it from a route or a mapping",
                     item->key);
    } else if (param->type == PARAM_TEXT && item->kind != ITEM_TEXT && !item->is_quoted) {
        problems_add(
            problems, item->key_position,
            "put the value of '%s' in quotes, as YAML gives #, [, { and null meanings of its own",
            item->key);
    } else if (item_to_value(param, item, &value, problems)) {
        knobs_load(knobs, index, &value);
    }
    param_value_free(&value);
}

static Position position_of_line(const Item *item, int line) {
    if (item->count > 0) {
        return item->children[line < item->count ? line : item->count - 1].position;
    }
    Position position = item->position;
    line += item->first_text_line;
    position.line = line < item->end.line ? line : item->end.line;
    position.column = position.line == item->position.line ? position.column : 1;
    return position;
}

void knobs_read_shorthand(Knobs *knobs, const Shorthand *shorthand, const Item *item,
                          Problems *problems) {
    if (item->is_folded && strchr(item->text, '#')) {
        problems_add(problems, item->position,
                     "> joins the lines, so a remark would hide those after it; write | instead");
        return;
    }
    TextBuilder text = {0};
    text_append(&text, "%s", item->text);
    bool ok = item->kind != ITEM_MAP || expect_text(item, problems);
    for (int i = 0; ok && i < item->count; i++) {
        text_append(&text, "%s\n", item->children[i].text);
    }
    int line = 0;
    Reason reason;
    if (ok && !shorthand->expand(text.chars, knobs->table, knobs->effective, &line, &reason)) {
        problems_add(problems, position_of_line(item, line), "%s, line %d: %s", item->key, line + 1,
                     reason.text);
    }
    for (int i = 0; i < knobs->table.count; i++) {
        knobs_load(knobs, i, &knobs->effective[i]);
    }
    free(text.chars);
}

static bool is_among(const char *key, const char *const *keys) {
    while (*keys && !text_same(*keys, key)) {
        keys++;
    }
    return *keys != NULL;
}

void knobs_read(Knobs *knobs, const Item *map, const char *const *other_keys, Problems *problems) {
    for (int i = 0; i < map->count && !problems_are_many(problems); i++) {
        const Item *item = &map->children[i];
        int index = param_find(knobs->table, item->key);
        if (is_among(item->key, other_keys)) {
            continue;
        }
        if (index >= 0) {
            knobs_read_one(knobs, index, item, problems);
        } else {
            Suggestion suggestion = {.typed = item->key};
            param_offer_names(knobs->table, &suggestion);
            for (const char *const *key = other_keys; *key; key++) {
                suggestion_offer(&suggestion, *key);
            }
            report_unknown_key(item, &suggestion, problems);
        }
    }
}
