/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A printer's screen: marks that grow with the light",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Fades it in"},
        {"NAME": "marks", "TYPE": "long", "DEFAULT": 0, "VALUES": [0, 1, 2, 3, 4], "LABELS": ["dots", "squares", "crosses", "lines", "rings"], "LABEL": "Their shape"},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 2, "MIN": 0.4, "MAX": 10, "LABEL": "From each to the next, in percent of the height"},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 45, "MIN": -180, "MAX": 180, "LABEL": "Of the screen, in degrees"},
        {"NAME": "gain", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 8, "LABEL": "At 1 a mark covers as much of its cell as there is light"},
        {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.9, 0.9, 0.9], "MYXO_BRAND": true, "LABEL": "For the marks"},
        {"NAME": "tint", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1, "LABEL": "Gives the ink the picture's own hues"},
        {"NAME": "paper", "TYPE": "color", "DEFAULT": [0, 0, 0], "MYXO_BRAND": true, "LABEL": "For the rest"},
        {"NAME": "backdrop", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1, "LABEL": "The paper's opacity"},
        {"NAME": "brightness", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4, "LABEL": "Of both; above 1, highlights bloom"}
    ],
    "PASSES": [
        {"TARGET": "shrunk", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)"},
        {"TARGET": "across", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)"},
        {"TARGET": "tones", "WIDTH": "$WIDTH * min(540 / $HEIGHT, 1)", "HEIGHT": "min($HEIGHT, 540)"},
        {}
    ]
}*/
#include "lib/tones.glsl"

const int DOTS = 0, SQUARES = 1, CROSSES = 2, LINES = 3, RINGS = 4;

// Places are in cells of the screen from here on.
vec3 tones_in(vec2 cell) {
    return IMG_NORM_PIXEL(tones, turned(cell, direction_of(radians(angle))) * 0.01 * size / frame_shape() + 0.5).rgb;
}

float area_of(vec3 tone) {
    return min(gain * peak_of(tone) * peak_of(tone), 1.0);
}

float mark_cover(vec2 offset, float area, float pixel) {
    if (marks == DOTS) {
        // Once dots touch they overlap, and must grow faster to close the corners.
        float overlap = max(area - TAU / 8.0, 0.0) / (1.0 - TAU / 8.0);
        float radius = sqrt(2.0 * area / TAU) + (0.143 + 0.5 * pixel) * overlap * overlap * overlap;
        float drawn = max(radius, pixel); // a smaller one fades instead
        return clamp((drawn - length(offset)) / pixel + 0.5, 0.0, 1.0) * radius * radius / (drawn * drawn);
    }
    if (marks == SQUARES) {
        return stripe_cover(offset.x, sqrt(area), pixel) * stripe_cover(offset.y, sqrt(area), pixel);
    }
    // A cross grows until its arms meet the next one's, and then thickens.
    float arms = min(sqrt(2.0 * area), 1.0);
    float width = arms * (1.0 - sqrt(1.0 - max(area, 0.5)));
    vec2 bars = vec2(stripe_cover(offset.x, width, pixel), stripe_cover(offset.y, width, pixel));
    return bars.x * stripe_cover(offset.y, arms, pixel) + bars.y * stripe_cover(offset.x, arms, pixel) - bars.x * bars.y;
}

void main() {
    if (PASSINDEX < TONE_PASSES) {
        gl_FragColor = tone_pass(0.003 * size);
        return;
    }
    vec2 place = turned(this_place(), direction_of(-radians(angle))) * 100.0 / size;
    float pixel = 100.0 / (size * RENDERSIZE.y);
    float cover = 0.0;
    vec3 hue = vec3(0.0);
    bool is_line = marks == LINES || marks == RINGS;
    float radius = max(length(place), 1e-6);
    for (int nearest = 0; nearest < (is_line ? 2 : 4); nearest++) {
        vec2 middle = floor(place) + vec2(nearest / 2, nearest % 2);
        middle = marks == LINES ? vec2(place.x, middle.y) : marks == RINGS ? place * (floor(radius) + float(nearest)) / radius : middle;
        vec3 tone = tones_in(middle);
        float area = area_of(tone);
        float covered = is_line ? stripe_cover(distance(place, middle), area, pixel) : mark_cover(place - middle, area, pixel);
        cover += covered;
        hue += covered * tone / max(peak_of(tone), 1e-6);
    }
    float blurred = too_fine(pixel);
    vec3 tone = tones_in(place);
    gl_FragColor = printed(mix(min(cover, 1.0), area_of(tone), blurred), mix(hue, tone, blurred));
}
