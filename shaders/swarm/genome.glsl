// The genes of src/nodes/swarm/genes.h. Particles are numbered species by species.
uniform vec4 genomes[8 * 3];

struct Genome {
    float radius;
    float speed;
    float top_speed;
    float cohesion;
    float alignment;
    float separation;
    float wander;
    float pace;
    float color;
    float size;
};

Genome genome_of(int particle) {
    int species = 0;
    for (int i = 0; i < 7; i++) {
        species += int(float(particle) >= genomes[3 * i + 2].z);
    }
    vec4 first = genomes[3 * species];
    vec4 second = genomes[3 * species + 1];
    vec4 third = genomes[3 * species + 2];
    return Genome(first.x, first.y, first.z, first.w, second.x, second.y, second.z, second.w, third.x, third.y);
}
