// What lets a 3D node stand in a world, whose camera, depth buffer and light it then shares.
#pragma once

#include "gpu/scope.h"

struct Camera;
struct Node;
struct NodeFrame;

// How the space of 3D nodes is seen: from a camera, or from the light.
typedef struct {
    float view[4][4]; // it only turns and moves, and never scales
    float projection[4][4];
    float setback;     // how much further off it stands than `camera_distance`
    float to_light[3]; // in view space
} View;

// A shadow of surfaces is drawn as depth alone, and one of a cloud as in spheres/shadow.frag.
typedef enum { SHADOW_OF_SURFACES, SHADOW_OF_CLOUD } ShadowKind;

// The functions run in this order, and all but the first and the last are optional.
typedef struct {
    // Its own, which a world may borrow.
    const struct Camera *(*camera)(const struct Node *node);
    // For an effect: keeps what it needs of the picture that it works on.
    void (*take_input)(const struct Node *node, const Texture *input);
    // The passes that draw into textures of its own.
    void (*prepare)(const struct Node *node, const struct NodeFrame *frame);
    // Into the bound target. False if it has no shadow of that kind.
    bool (*cast_shadow)(const struct Node *node, const struct NodeFrame *frame, ShadowKind kind);
    // Into the bound target, with the depth test and culling on.
    void (*draw)(const struct Node *node, const struct NodeFrame *frame);
} Body;

// A node with a body, as its world gets it.
typedef struct {
    const struct Node *node;
    float opacity; // of its layer; above 0
} WorldMember;
