#include "nodes/swarm/recipe.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "nodes/swarm/genes.h"

#define EXAMPLE "100 * (50, 4, 10, 0.5, 0.5, 20, 0.1, 0.5)"

enum { RECIPE_GENES = GENE_PACE + 1 };
static const char *const GENE_NAMES[RECIPE_GENES] = {
    "the radius",     "the speed",       "the top speed", "cohesion (c1)",
    "alignment (c2)", "separation (c3)", "wander (c4)",   "pace (c5)",
};
static const char NO_BREAK_SPACE[] = "\xC2\xA0"; // web pages are full of them

// Sayama's start box, and room for his creatures to roam.
static const float START_SIZE = 150, ARENA = 600;

typedef struct {
    const char *next;
    int line;
} Reader;

static void skip_spaces(Reader *reader) {
    reader->next += strspn(reader->next, " \t\r");
    while (text_starts_with(reader->next, NO_BREAK_SPACE)) {
        reader->next += strlen(NO_BREAK_SPACE);
        reader->next += strspn(reader->next, " \t\r");
    }
}

static bool take(Reader *reader, char sign) {
    skip_spaces(reader);
    bool is_there = *reader->next == sign;
    reader->next += is_there;
    return is_there;
}

// Passes blank lines and remarks. False at the end of the text.
static bool find_species(Reader *reader) {
    for (;;) {
        if (take(reader, '#')) {
            reader->next += strcspn(reader->next, "\n");
        }
        if (!take(reader, '\n')) {
            return *reader->next != '\0';
        }
        reader->line++;
    }
}

static bool refuse_here(const Reader *reader, const char *wanted, Reason *reason) {
    int length = (int)strcspn(reader->next, "\r\n");
    if (length == 0) {
        return refuse(reason, "it ends where %s should be; write it like " EXAMPLE, wanted);
    }
    return refuse(reason, "expected %s at '%.*s'; write it like " EXAMPLE, wanted,
                  length < 60 ? length : 60, reader->next);
}

static bool take_number(Reader *reader, float *number) {
    skip_spaces(reader);
    char *end = NULL;
    *number = strtof(reader->next, &end);
    if (!isfinite(*number) || end == reader->next || isspace((unsigned char)*reader->next)) {
        return false;
    }
    reader->next = end;
    return true;
}

static bool read_genes(Reader *reader, float genes[RECIPE_GENES], Reason *reason) {
    int count = 0;
    do {
        float number = 0;
        if (!take_number(reader, &number)) {
            return refuse_here(reader, "a number", reason);
        }
        genes[count++ % RECIPE_GENES] = number;
    } while (take(reader, ','));
    if (!take(reader, ')')) {
        return refuse_here(reader, "',' or ')'", reason);
    }
    return count == RECIPE_GENES ||
           refuse(reason, "a species needs %d numbers in its brackets, not %d%s", RECIPE_GENES,
                  count, count > RECIPE_GENES ? "; use a point for decimals" : "");
}

// Leaves the species' count in its share.
static bool read_species(Reader *reader, const Param *rows, ParamValue *values, Reason *reason) {
    float *count = values[GENE_SHARE].part;
    if (!take_number(reader, count)) {
        return refuse_here(reader, "a count, or # before a remark,", reason);
    }
    if (*count < 0 || *count != roundf(*count)) {
        return refuse(reason, "the count %g is not a whole number of particles", *count);
    }
    if (!take(reader, '*')) {
        return refuse_here(reader, "'*'", reason);
    }
    if (!take(reader, '(')) {
        return refuse_here(reader, "'('", reason);
    }
    float genes[RECIPE_GENES] = {0};
    if (!read_genes(reader, genes, reason)) {
        return false;
    }
    for (int gene = 0; gene < RECIPE_GENES; gene++) {
        if (genes[gene] != param_limit(&rows[gene], genes[gene])) {
            return refuse(reason, "%s is %g, outside its range, 0 to %g", GENE_NAMES[gene],
                          genes[gene], param_max(&rows[gene]));
        }
        values[gene].part[0] = genes[gene];
    }
    return true;
}

static void set(ParamTable table, ParamValue *values, const char *name, float number) {
    int row = param_find(table, name);
    values[row].part[0] = param_limit(&table.rows[row], number);
}

static void set_the_rest(ParamTable table, ParamValue *values, int species_count, float total) {
    for (int species = 0; species < species_count; species++) {
        values[gene_row(table, species, GENE_SHARE)].part[0] /= total;
    }
    set(table, values, "rule", RULE_SAYAMA);
    set(table, values, "species", (float)species_count);
    set(table, values, "count", total);
    set(table, values, "population", total);
    set(table, values, "attention", MOST_PARTICLES);
    set(table, values, "start_size", START_SIZE);
    set(table, values, "arena", ARENA);
}

static bool expand(const char *text, ParamTable table, ParamValue *values, int *line,
                   Reason *reason) {
    Reader reader = {text, 0};
    int species = 0;
    float total = 0;
    for (; find_species(&reader); species++) {
        // YAML joins the lines of a paste that has no '|' before it.
        reader.line += species > 0 && !strchr(text, '\n');
        *line = reader.line;
        if (species == MOST_SPECIES) {
            return refuse(reason, "this species is over the limit of %d", MOST_SPECIES);
        }
        int row = gene_row(table, species, 0);
        if (!read_species(&reader, &table.rows[row], &values[row], reason)) {
            return false;
        }
        reader.next += strspn(reader.next, ",;");
        total += values[row + GENE_SHARE].part[0];
        if (total > MOST_PARTICLES) {
            return refuse(reason, "the counts are over the limit of %d", MOST_PARTICLES);
        }
    }
    if (total == 0) {
        return refuse(reason, "there are no particles; give each species a line like " EXAMPLE);
    }
    set_the_rest(table, values, species, total);
    return true;
}

const Shorthand SWARM_RECIPE = {
    "recipe",
    "Sayama's recipe text, which sets the rule, the counts and the genes",
    expand,
};
