#include "document/document.h"

#include <ctype.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "document/syntax_error.h"

typedef struct {
    const char *path;
    FileText text;
    Problems *problems;
    yaml_parser_t parser;
    yaml_event_t event; // the one being looked at
} Parser;

static Position position_of(const Parser *parser, yaml_mark_t mark) {
    return (Position){parser->path, (int)mark.line + 1, (int)mark.column + 1};
}

static Position here(const Parser *parser) {
    return position_of(parser, parser->event.start_mark);
}

static bool fail(Parser *parser, const char *cause) {
    problems_add(parser->problems, here(parser), "%s", cause);
    return false;
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    if (!yaml_parser_parse(&parser->parser, &parser->event)) {
        syntax_error_explain(&parser->parser, parser->path, parser->text, parser->problems);
        return false;
    }
    const yaml_event_t *event = &parser->event;
    bool has_tag = (event->type == YAML_SCALAR_EVENT && event->data.scalar.tag) ||
                   (event->type == YAML_SEQUENCE_START_EVENT && event->data.sequence_start.tag) ||
                   (event->type == YAML_MAPPING_START_EVENT && event->data.mapping_start.tag);
    if (has_tag) {
        return fail(parser, "tags (!name) are not supported; remove it, or quote the text");
    }
    if (event->type == YAML_ALIAS_EVENT) {
        return fail(parser, "aliases (*name) are not supported; write the value out");
    }
    return true;
}

static char *trimmed_scalar(const Parser *parser) {
    const char *text = (const char *)parser->event.data.scalar.value;
    text += strspn(text, " \t\n");
    int length = (int)strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    return text_format("%.*s", length, text);
}

static int compare_keys(const void *first_pointer, const void *second_pointer) {
    const Item *first = first_pointer;
    const Item *second = second_pointer;
    int order = text_compare(first->key, second->key, SIZE_MAX);
    if (order == 0) {
        order = first->key_position.line - second->key_position.line;
    }
    return order ? order : first->key_position.column - second->key_position.column;
}

// Sorts a copy, so that a huge map is not compared pair by pair.
static bool check_keys_differ(Parser *parser, const Item *map) {
    if (map->count < 2) {
        return true;
    }
    size_t count = (size_t)map->count;
    Item *sorted = memcpy(memory_zeroed(count, sizeof(Item)), map->children, count * sizeof(Item));
    qsort(sorted, count, sizeof(Item), compare_keys);
    bool ok = true;
    for (size_t i = 1; ok && i < count; i++) {
        // "{a: 0,5, b: 1,5}" has the key 5 twice; its reader will point at the comma.
        bool is_decimals = sorted[i].kind == ITEM_EMPTY && isdigit((unsigned char)sorted[i].key[0]);
        ok = is_decimals || !text_same(sorted[i - 1].key, sorted[i].key);
        if (!ok) {
            problems_add(parser->problems, sorted[i].key_position,
                         "'%s' is already on line %d; remove or rename one of them", sorted[i].key,
                         sorted[i - 1].key_position.line);
        }
    }
    free(sorted);
    return ok;
}

static bool read_item(Parser *parser, Item *item, int depth);

static bool read_key(Parser *parser, Item *item) {
    if (parser->event.type != YAML_SCALAR_EVENT) {
        return fail(parser, "a key must be a plain name");
    }
    item->key = trimmed_scalar(parser);
    item->key_position = here(parser);
    item->key_end = position_of(parser, parser->event.end_mark);
    return advance(parser);
}

static bool read_children(Parser *parser, Item *item, int depth) {
    if (depth >= DOCUMENT_MOST_DEPTH) {
        problems_add(parser->problems, here(parser), "nesting is over the limit of %d levels",
                     DOCUMENT_MOST_DEPTH);
        return false;
    }
    bool is_map = item->kind == ITEM_MAP;
    while (advance(parser)) {
        if (parser->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
            item->end = position_of(parser, parser->event.end_mark);
            return !is_map || check_keys_differ(parser, item);
        }
        Item *child = ARRAY_APPEND(item->children, item->count);
        if ((is_map && !read_key(parser, child)) || !read_item(parser, child, depth + 1)) {
            return false;
        }
    }
    return false;
}

static bool read_item(Parser *parser, Item *item, int depth) {
    item->position = here(parser);
    if (parser->event.type != YAML_SCALAR_EVENT) {
        item->text = text_copy("");
        item->kind = parser->event.type == YAML_MAPPING_START_EVENT ? ITEM_MAP : ITEM_LIST;
        item->is_flow = item->kind == ITEM_MAP
                            ? parser->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                            : parser->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        item->opening_end = position_of(parser, parser->event.end_mark);
        return read_children(parser, item, depth);
    }
    item->text = trimmed_scalar(parser);
    yaml_scalar_style_t style = parser->event.data.scalar.style;
    item->is_folded = style == YAML_FOLDED_SCALAR_STYLE;
    bool is_block = style == YAML_LITERAL_SCALAR_STYLE || item->is_folded;
    int blank_lines = (int)strspn((const char *)parser->event.data.scalar.value, "\n");
    item->first_text_line = item->position.line + (is_block ? 1 + blank_lines : 0);
    item->end = position_of(parser, parser->event.end_mark);
    if (style == YAML_PLAIN_SCALAR_STYLE &&
        (text_same(item->text, "~") || text_same(item->text, "null"))) {
        item->text[0] = '\0';
    }
    item->is_quoted = style != YAML_PLAIN_SCALAR_STYLE;
    item->kind = item->text[0] ? ITEM_TEXT : ITEM_EMPTY;
    return true;
}

// A closing "---" starts a second document, which is harmless while it is empty.
static bool read_to_end(Parser *parser) {
    while (advance(parser)) {
        yaml_event_type_t type = parser->event.type;
        if (type == YAML_STREAM_END_EVENT) {
            return true;
        }
        bool is_blank = type == YAML_SCALAR_EVENT && parser->event.data.scalar.length == 0;
        if (type != YAML_DOCUMENT_START_EVENT && type != YAML_DOCUMENT_END_EVENT && !is_blank) {
            return fail(parser, "a second document starts here; remove the '---' above it");
        }
    }
    return false;
}

static bool read_root(Parser *parser, Item *root) {
    bool stream_started = advance(parser);
    if (!stream_started || !advance(parser)) {
        return false;
    }
    if (parser->event.type == YAML_STREAM_END_EVENT) {
        *root = (Item){.position = {parser->path, 1, 1}, .text = text_copy("")};
        return true;
    }
    return advance(parser) && read_item(parser, root, 0) && read_to_end(parser);
}

Item *document_parse(const char *path, FileText text, Problems *problems) {
    Parser parser = {.path = path, .text = text, .problems = problems};
    yaml_parser_initialize(&parser.parser);
    yaml_parser_set_input_string(&parser.parser, (const unsigned char *)text.bytes, text.size);
    Item *root = memory_zeroed(1, sizeof *root);
    if (!read_root(&parser, root)) {
        document_free(root);
        root = NULL;
    }
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.parser);
    return root;
}

void item_free_contents(Item *item) {
    for (int i = 0; i < item->count; i++) {
        item_free_contents(&item->children[i]);
    }
    free(item->children);
    free(item->key);
    free(item->text);
    free(item->spelling.preface);
    free(item->spelling.strays);
    free(item->spelling.head);
    free(item->spelling.gap);
    free(item->spelling.foot);
    free(item->spelling.remark);
    free(item->spelling.trailer);
}

void document_free(Item *root) {
    if (root) {
        item_free_contents(root);
        free(root);
    }
}

const Item *item_get(const Item *map, const char *key) {
    for (int i = 0; map->kind == ITEM_MAP && i < map->count; i++) {
        if (text_same(map->children[i].key, key)) {
            return &map->children[i];
        }
    }
    return NULL;
}
