#include "nodes/swarm/genes.h"

#include "base/hash.h"
#include "base/maths.h"

static const float MUTATION_SECONDS = 0.4f;
static const float WIDEST_STRAY = 4; // as a factor, either way

static const char *const MULTIPLIERS[GENE_COUNT] = {
    [GENE_RADIUS] = "radius",     [GENE_SPEED] = "speed",         [GENE_TOP_SPEED] = "speed",
    [GENE_COHESION] = "cohesion", [GENE_ALIGNMENT] = "alignment", [GENE_SEPARATION] = "separation",
};

int gene_row(ParamTable table, int species, Gene gene) {
    return param_find(table, "radius_1") + species * GENE_COUNT + (int)gene;
}

// Each variant starts from the genes as set, so a night of mutations cannot drift into junk.
static void glide_to_variant(Genes *genes, const Node *node) {
    if (node_number(node, "mutate") > 0) {
        genes->variant = node->seed | 1;
    }
    for (int species = 0; genes->variant && species < MOST_SPECIES; species++) {
        for (int gene = 0; gene <= GENE_PACE; gene++) {
            uint32_t draw = hash_pair(genes->variant, (uint32_t)(species * GENE_COUNT + gene));
            float *stray = &genes->strays[species][gene];
            *stray =
                mix(*stray, hash_to_signed(draw), follow_share(TICK_SECONDS, MUTATION_SECONDS));
        }
    }
}

static void divide_particles(Genes *genes, int species_count, int particle_count) {
    float shares[MOST_SPECIES];
    for (int species = 0; species < MOST_SPECIES; species++) {
        shares[species] = genes->genomes[species][GENE_SHARE];
    }
    float before = 0;
    genes->reach = 0;
    for (int species = 0; species < MOST_SPECIES; species++) {
        float *genome = genes->genomes[species];
        float so_far = share_up_to(shares, species_count, species);
        genes->reach += (so_far - before) * genome[GENE_RADIUS];
        genome[GENE_SHARE] = roundf(so_far * (float)particle_count);
        before = so_far;
    }
}

void genes_step(Genes *genes, const Node *node, int particle_count) {
    glide_to_variant(genes, node);
    ParamTable table = node->class->spec.params;
    int first_row = gene_row(table, 0, 0);
    float mutation = node_number(node, "mutation");
    for (int gene = 0; gene < GENE_COUNT; gene++) {
        float multiplier = MULTIPLIERS[gene] ? node_number(node, MULTIPLIERS[gene]) : 1;
        for (int species = 0; species < MOST_SPECIES; species++) {
            int row = first_row + species * GENE_COUNT + gene;
            float stray = powf(WIDEST_STRAY, mutation * genes->strays[species][gene]);
            genes->genomes[species][gene] =
                multiplier * param_limit(&table.rows[row], node->values[row].part[0] * stray);
        }
    }
    divide_particles(genes, (int)node_number(node, "species"), particle_count);
}

void genes_send(const Genes *genes, Pass pass) {
    pass_vectors(pass, "genomes", genes->genomes[0], sizeof genes->genomes / sizeof(float[4]));
}
