/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Feedback: what was drawn lingers, zooms, turns and drifts in hue",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "How long it lingers: up to 2 s to fade by half"},
        {"NAME": "zoom", "TYPE": "float", "DEFAULT": 0.35, "MIN": -3, "MAX": 3, "LABEL": "Doublings of size a second"},
        {"NAME": "rotate", "TYPE": "float", "DEFAULT": 0, "MIN": -360, "MAX": 360, "LABEL": "Degrees a second"},
        {"NAME": "hue_drift", "TYPE": "float", "DEFAULT": 90, "MIN": -720, "MAX": 720, "MYXO_BRAND": true, "LABEL": "Degrees a second"},
        {"NAME": "drift", "TYPE": "point2D", "DEFAULT": [0, 0], "MIN": [-100, -100], "MAX": [100, 100], "LABEL": "Percent of the height a second"}
    ],
    "PASSES": [
        {"TARGET": "history", "PERSISTENT": true}
    ]
}*/
#include "lib/color.glsl"
#include "lib/frame.glsl"

void main() {
    vec2 place = turned(this_place(), direction_of(-radians(rotate) * TIMEDELTA));
    place = place * exp2(-zoom * TIMEDELTA) - drift * 0.01 * TIMEDELTA;
    vec4 earlier = picture_at(history, place) * within_frame(place);
    earlier.rgb = hue_turned(earlier.rgb, radians(hue_drift) * TIMEDELTA);
    earlier *= exp2(-TIMEDELTA / (2.0 * amount * amount * amount * amount + 1e-4));
    // The brighter of the two, whole: a sum, or a choice for each channel, would pile up to white.
    vec4 now = IMG_THIS_PIXEL(inputImage);
    float lead = peak_of(earlier.rgb) / (peak_of(now.rgb) + 1e-4);
    gl_FragColor = vec4(mix(now.rgb, earlier.rgb, smoothstep(1.0, 1.5, lead)), max(now.a, earlier.a));
}
