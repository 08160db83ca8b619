// The genes of the swarm's species: their parameters, and the values that the particles live by.
#pragma once

#include "nodes/node.h"

// The order of a species' rows. Those from radius to pace are in a recipe's order.
typedef enum {
    GENE_RADIUS,
    GENE_SPEED,
    GENE_TOP_SPEED,
    GENE_COHESION,
    GENE_ALIGNMENT,
    GENE_SEPARATION,
    GENE_WANDER,
    GENE_PACE,
    GENE_COLOR,
    GENE_SIZE,
    GENE_SHARE,
    GENE_COUNT,
} Gene;

enum { RULE_MITOSIS, RULE_SAYAMA };
enum { MOST_PARTICLES = 250000 };
enum { MOST_SPECIES = 8 };

// clang-format off
#define SPECIES_PARAMS(n, radius, speed, cohesion, alignment, separation, wander, pace, color)     \
    {"radius_" #n, PARAM_FLOAT, #radius, 0, 300, CURVE_SQUARE, .help = "How far it sees"},         \
    {"speed_" #n, PARAM_FLOAT, #speed, 0, 20, CURVE_SQUARE, .help = "The speed that it prefers"},  \
    {"top_speed_" #n, PARAM_FLOAT, "20", 0, 40, CURVE_SQUARE,                                      \
     .help = "Its limit, under Sayama's rule"},                                                    \
    {"cohesion_" #n, PARAM_FLOAT, #cohesion, .help = "Pull to the middle of its neighbours"},      \
    {"alignment_" #n, PARAM_FLOAT, #alignment, .help = "Pull to their velocity"},                  \
    {"separation_" #n, PARAM_FLOAT, #separation, 0, 100, CURVE_SQUARE,                             \
     .help = "Push away from each of them"},                                                       \
    {"wander_" #n, PARAM_FLOAT, #wander, .help = "The chance of a random kick in a step"},         \
    {"pace_" #n, PARAM_FLOAT, #pace, .help = "How firmly it keeps to its speed"},                  \
    {"color_" #n, PARAM_FLOAT, #color, .help = "Its place on the palette"},                        \
    {"size_" #n, PARAM_FLOAT, "1", 0, 2, .help = "How large it is drawn; 0 hides it"},             \
    {"share_" #n, PARAM_FLOAT, "0.5", .help = "Its numbers, against the other species' shares"}

#define ALL_SPECIES_PARAM(gene)                                                                    \
    {gene, PARAM_FLOAT, "1", 0.25f, 4, CURVE_LOG, "x", .help = "Multiplies that gene of every species"}

#define GENE_PARAMS                                                                                \
    {"species", PARAM_INT, "3", 1, MOST_SPECIES, .help = "How many are alive"},                    \
    ALL_SPECIES_PARAM("radius"),                                                                   \
    ALL_SPECIES_PARAM("speed"),                                                                    \
    ALL_SPECIES_PARAM("cohesion"),                                                                 \
    ALL_SPECIES_PARAM("alignment"),                                                                \
    ALL_SPECIES_PARAM("separation"),                                                               \
    {"mutate", PARAM_TRIGGER, .help = "Glide to a new variant of the genes"},                      \
    {"mutation", PARAM_FLOAT, "0.3",                                                               \
     .help = "How far a variant strays; 0 is back at the genes as set"},                           \
    SPECIES_PARAMS(1, 20, 0.8, 0.7363, 0.95, 31.25, 0.7, 0.35, 0.95),                              \
    SPECIES_PARAMS(2, 10, 0.8, 0.5363, 0.75, 34.48, 0.5, 0.3, 0.7),                                \
    SPECIES_PARAMS(3, 25, 2.8, 0.6363, 0.65, 37.04, 0.8, 0.25, 0.4),                               \
    SPECIES_PARAMS(4, 16, 1.5, 0.6, 0.8, 40, 0.5, 0.3, 0.55),                                      \
    SPECIES_PARAMS(5, 13, 1, 0.8, 0.7, 28, 0.5, 0.3, 0.85),                                        \
    SPECIES_PARAMS(6, 22, 2, 0.5, 0.9, 45, 0.5, 0.3, 0.3),                                         \
    SPECIES_PARAMS(7, 8, 0.5, 0.7, 0.6, 25, 0.5, 0.3, 1),                                          \
    SPECIES_PARAMS(8, 18, 3, 0.45, 0.5, 33, 0.5, 0.3, 0.62)
// clang-format on

typedef struct {
    uint32_t variant; // 0 until the first mutation
    float strays[MOST_SPECIES][GENE_COUNT];
    // As in swarm/genome.glsl: the share has become the number of the first particle after the
    // species, and a float pads each to three vec4.
    float genomes[MOST_SPECIES][GENE_COUNT + 1];
    float reach; // the living species' mean radius
} Genes;

// The index of a gene's row; `species` counts from 0.
int gene_row(ParamTable table, int species, Gene gene);

void genes_step(Genes *genes, const Node *node, int particle_count);
void genes_send(const Genes *genes, Pass pass);
