#include "nodes/formats/tokens.h"

#include <ctype.h>

#include "base/memory.h"

static const char NO_BREAK_SPACE[] = "\xC2\xA0"; // as in code that is copied from a web page
static const char LONG_SIGNS[] =
    " <<= >>= << >> <= >= == != && || ^^ ++ -- += -= *= /= %= &= |= ^= ## ";

typedef struct {
    const char *next;
    Position at;
} Reader;

char *text_keep(TextList *texts, char *text) {
    text_list_add(texts, text);
    return text;
}

bool word_is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

bool word_is_plain_type(const char *word) {
    return word_is_among(word, " float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 "
                               "uvec4 bvec2 bvec3 bvec4 mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 "
                               "mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 ");
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// 0 unless a line ends here.
static int line_end_length(const char *text) {
    return text[0] == '\r' ? 1 + (text[1] == '\n') : text[0] == '\n';
}

// A backslash at a line's end joins it to the next, even within a word or a comment.
static void skip_joins(Reader *reader) {
    while (reader->next[0] == '\\' && line_end_length(reader->next + 1)) {
        reader->next += 1 + line_end_length(reader->next + 1);
        reader->at = (Position){reader->at.path, reader->at.line + 1, 1};
    }
}

static char take(Reader *reader) {
    char letter = *reader->next;
    int line_end = line_end_length(reader->next);
    reader->next += line_end ? line_end : 1;
    reader->at.line += line_end > 0;
    reader->at.column = line_end ? 1 : reader->at.column + 1;
    skip_joins(reader);
    return letter;
}

static bool goes_on(TokenKind kind, const char *text, size_t length, char next) {
    switch (kind) {
    case TOKEN_WORD:
        return is_in_word(next);
    case TOKEN_NUMBER:
        return is_in_word(next) || next == '.' ||
               (strchr("+-", next) && strchr("eE", text[length - 1]) && !strchr("xX", text[1]));
    case TOKEN_COMMENT:
        return length < 2 || (text[1] == '/' ? !strchr("\r\n", next)
                                             : length < 4 || strcmp(text + length - 2, "*/") != 0);
    default:
        return length < 3 && word_is_among(length == 1 ? (char[]){text[0], next, 0}
                                                       : (char[]){text[0], text[1], next, 0},
                                           LONG_SIGNS);
    }
}

static TokenKind kind_at(const char *text) {
    if (isdigit((unsigned char)text[text[0] == '.'])) {
        return TOKEN_NUMBER;
    }
    bool is_comment = text[0] == '/' && (text[1] == '/' || text[1] == '*');
    return is_comment ? TOKEN_COMMENT : is_in_word(text[0]) ? TOKEN_WORD : TOKEN_SIGN;
}

// Into `text`, which has room for all the code.
static void read_text(Reader *reader, TokenKind kind, char *text) {
    size_t length = 0;
    do {
        text[length++] = take(reader);
        text[length] = '\0';
    } while (*reader->next && goes_on(kind, text, length, *reader->next));
}

Tokens tokens_read(const char *code, const char *path, TextList *texts) {
    code += text_mark_length(code);
    Reader reader = {code, {path, 1, 1}};
    Tokens tokens = {0};
    Token token = {.starts_line = true};
    char *text = memory_zeroed(strlen(code) + 1, 1);
    for (skip_joins(&reader); *reader.next;) {
        bool is_no_break = text_starts_with(reader.next, NO_BREAK_SPACE);
        if (is_no_break || isspace((unsigned char)*reader.next)) {
            reader.next += is_no_break; // it has two bytes
            token.starts_line |= line_end_length(reader.next) > 0;
            token.follows_space = true;
            take(&reader);
            continue;
        }
        token.at = reader.at;
        token.source = reader.next;
        token.kind = kind_at(reader.next);
        read_text(&reader, token.kind, text);
        token.text = text_keep(texts, text_copy(text));
        tokens_add(&tokens, token);
        token.follows_space = token.kind == TOKEN_COMMENT;
        token.starts_line &= token.kind == TOKEN_COMMENT;
    }
    free(text);
    return tokens;
}

void tokens_add(Tokens *tokens, Token token) {
    *ARRAY_APPEND(tokens->items, tokens->count) = token;
}

bool tokens_mention(Tokens tokens, const char *text) {
    for (int i = 0; i < tokens.count; i++) {
        if (tokens_have(tokens, i, text)) {
            return true;
        }
    }
    return false;
}

static bool would_join(char before, const Token *token) {
    static const char OPERATORS[] = "+-*/%<>=!&|^#";
    if (token->kind == TOKEN_SIGN) {
        return strchr(OPERATORS, before) && strchr(OPERATORS, token->text[0]);
    }
    return is_in_word(before) || (before == '.' && token->kind == TOKEN_NUMBER);
}

char *tokens_write(Tokens tokens, const char *path) {
    TextBuilder code = {0};
    text_append(&code, "%s", "");
    int line = 1;
    size_t line_start = 0;
    const Token *last = NULL;
    for (int i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        if (token->at.path != path || !token->text[0]) {
            continue;
        }
        for (; line < token->at.line; line++) {
            text_append(&code, "\n");
            line_start = code.length;
        }
        int gap =
            line == token->at.line ? token->at.column - 1 - (int)(code.length - line_start) : 0;
        if (gap <= 0) {
            gap = last && code.length > line_start &&
                  (would_join(code.chars[code.length - 1], token) ||
                   (last->kind == TOKEN_NUMBER && token->kind != TOKEN_SIGN));
        }
        text_append(&code, "%*s%s%s", gap, "", token->text, token->sequel ? token->sequel : "");
        last = token;
    }
    return code.chars;
}
