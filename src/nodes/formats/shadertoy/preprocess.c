#include "nodes/formats/shadertoy/preprocess.h"

#include "base/memory.h"
#include "nodes/formats/shadertoy/condition.h"
#include "nodes/formats/shadertoy/knobs.h"
#include "nodes/formats/shadertoy/macros.h"

static const char PREDEFINED[] = "#define GL_ES 1\n#define __VERSION__ 300\n#define __FILE__ 0\n"
                                 "#define GL_FRAGMENT_PRECISION_HIGH 1\n#define HW_PERFORMANCE 1\n";

// An #if that has not ended.
typedef struct {
    Position at;
    bool is_taken;
    bool is_settled; // none of its later branches can be
} Branch;

typedef struct {
    Definitions definitions;
    Problems *problems;
    Branch *branches;
    int depth;
    Tokens waiting; // to be expanded before the macros next change
    Tokens out;
} Preprocessor;

static bool is_on(const Preprocessor *state) {
    return state->depth == 0 || state->branches[state->depth - 1].is_taken;
}

static void flush(Preprocessor *state) {
    definitions_expand(&state->definitions, state->waiting, &state->out);
    state->waiting.count = 0;
}

static bool holds(Preprocessor *state, Tokens condition, Position at) {
    Tokens known = {0};
    Tokens expanded = {0};
    for (int i = 0; i < condition.count; i++) {
        Token token = condition.items[i];
        if (tokens_have(condition, i, "defined")) {
            int bracket = tokens_have(condition, i + 1, "(");
            bool is_defined =
                definitions_have(&state->definitions, tokens_text(condition, i + 1 + bracket));
            token = (Token){is_defined ? "1" : "0", TOKEN_NUMBER, .at = at};
            i += 1 + 2 * bracket;
        }
        tokens_add(&known, token);
    }
    definitions_expand(&state->definitions, known, &expanded);
    for (int i = 0; i < expanded.count; i++) {
        if (text_starts_with(expanded.items[i].text, KNOB_PREFIX)) {
            problems_add(state->problems, at, "#if cannot test a knob; use an ordinary if");
        }
    }
    bool is_true = false;
    if (state->problems->count == 0 && !condition_evaluate(expanded, &is_true)) {
        problems_add(state->problems, at, "this condition is no sum of whole numbers");
    }
    free(known.items);
    free(expanded.items);
    return is_true;
}

static void branch(Preprocessor *state, const char *word, Tokens rest, Position at) {
    if (word[0] == 'i') {
        Branch opened = {at, .is_settled = !is_on(state)};
        *ARRAY_APPEND(state->branches, state->depth) = opened;
    } else if (state->depth == 0) {
        problems_add(state->problems, at, "this #%s has no #if", word);
        return;
    }
    Branch *last = &state->branches[state->depth - 1];
    if (text_same(word, "endif")) {
        state->depth--;
    } else if (last->is_settled) {
        last->is_taken = false;
    } else if (text_ends_with(word, "def")) {
        last->is_taken =
            definitions_have(&state->definitions, tokens_text(rest, 0)) == text_same(word, "ifdef");
    } else {
        last->is_taken = text_same(word, "else") || holds(state, rest, at);
    }
    last->is_settled |= last->is_taken;
}

// `line` has a word after its #.
static void obey(Preprocessor *state, Tokens line) {
    const char *word = line.items[1].text;
    Tokens rest = {line.items + 2, line.count - 2};
    Position at = line.items[0].at;
    if (word_is_among(word, " if ifdef ifndef elif else endif ")) {
        branch(state, word, rest, at);
    } else if (!is_on(state) || word_is_among(word, " version extension pragma line ")) {
        return;
    } else if (text_same(word, "error")) {
        char *words = tokens_write(rest, at.path);
        problems_add(state->problems, at, "#error %s", words + strspn(words, " \n"));
        free(words);
    } else if (!word_is_among(word, " define undef ")) {
        problems_add(state->problems, at, "Shadertoy has no #%s", word);
    } else if (rest.count == 0 || rest.items[0].kind != TOKEN_WORD) {
        problems_add(state->problems, at, "#%s needs a name", word);
    } else if (text_same(word, "define")) {
        flush(state);
        definitions_add(&state->definitions, rest);
    } else {
        flush(state);
        definitions_remove(&state->definitions, rest.items[0].text);
    }
}

static void add_code(Tokens *code, Tokens tab) {
    bool starts_line = false;
    for (int i = 0; i < tab.count; i++) {
        Token token = tab.items[i];
        token.starts_line = starts_line |= token.starts_line;
        if (token.kind != TOKEN_COMMENT && token.text[0]) {
            tokens_add(code, token);
            starts_line = false;
        }
    }
}

// The shortest shaders make mainImage a macro, which then needs a function to stand in.
static void call_macro_entry(Preprocessor *state, Position end) {
    if (tokens_mention(state->out, "mainImage") ||
        !definitions_have(&state->definitions, "mainImage")) {
        return;
    }
    Tokens entry = tokens_read("void mainImage(out vec4 myxo_colour, vec2 myxo_pixel) {"
                               " mainImage(myxo_colour, myxo_pixel); }",
                               end.path, state->definitions.texts);
    for (int i = 0; i < entry.count; i++) {
        entry.items[i].at = end;
    }
    entry.items[1].is_spent = true;
    definitions_expand(&state->definitions, entry, &state->out);
    free(entry.items);
}

Tokens preprocess(Tokens common, Tokens tab, TextList *texts, Problems *problems) {
    Preprocessor state = {{texts, .problems = problems}, .problems = problems};
    Tokens code = tokens_read(PREDEFINED, "", texts);
    add_code(&code, common);
    add_code(&code, tab);
    for (int start = 0, end = 1; start < code.count && problems->count == 0; start = end++) {
        while (end < code.count && !code.items[end].starts_line) {
            end++;
        }
        bool is_directive = tokens_have(code, start, "#");
        if (is_directive && end - start > 1) {
            obey(&state, (Tokens){code.items + start, end - start});
        }
        for (int i = start; i < end && !is_directive && is_on(&state); i++) {
            tokens_add(&state.waiting, code.items[i]);
        }
    }
    flush(&state);
    call_macro_entry(&state, code.items[code.count - 1].at);
    if (state.depth > 0 && problems->count == 0) {
        problems_add(problems, state.branches[state.depth - 1].at, "this #if has no #endif");
    }
    definitions_free(&state.definitions);
    free(state.branches);
    free(state.waiting.items);
    free(code.items);
    return state.out;
}
