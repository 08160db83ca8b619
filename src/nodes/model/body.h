// The figure on the GPU.
#pragma once

#include "nodes/model/figure.h"
#include "nodes/node.h"

typedef struct {
    FigureFacts facts; // with no levels while there is nothing to draw
    int revision;
    GLuint vertex_array;
    GLuint vertices;
    GLuint triangles;
    GLuint strokes;
    GLuint stroke_view;
    Texture texture; // may be zero
} Body;

void body_init(Body *body, Node *node);
// Takes the node's figure when there is a new one.
void body_follow(Body *body, Node *node);

// Each takes sampler 0.
void body_draw_faces(const Body *body, Pass pass, const Level *level, int copies);
void body_draw_strokes(const Body *body, Pass pass, int first, int count, int copies);
