/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A soft Gaussian blur",
    "MYXO_LINEAR": true,
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1, "IDENTITY": 0, "LABEL": "Up to a radius of 6% of the height"}
    ],
    "PASSES": [
        {"TARGET": "across", "WIDTH": "$WIDTH / 2", "HEIGHT": "$HEIGHT / 2"},
        {"TARGET": "both", "WIDTH": "$WIDTH / 2", "HEIGHT": "$HEIGHT / 2"},
        {}
    ]
}*/
#include "lib/frame.glsl"

const int TAPS = 8;

vec4 blurred(sampler2D image, vec2 axis) {
    float radius = 0.06 * amount * amount;
    int taps = clamp(int(ceil(radius * IMG_SIZE(image).y)), 2, TAPS); // one a pixel is enough
    vec2 stride = axis / frame_shape() * radius / float(taps);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = -taps; i <= taps; i++) {
        float weight = exp(-3.0 * float(i * i) / float(taps * taps));
        sum += weight * IMG_NORM_PIXEL(image, isf_FragNormCoord + stride * float(i));
        total += weight;
    }
    return sum / total;
}

void main() {
    if (PASSINDEX == 0) {
        gl_FragColor = blurred(inputImage, vec2(1.0, 0.0));
    } else if (PASSINDEX == 1) {
        gl_FragColor = blurred(across, vec2(0.0, 1.0));
    } else {
        // Four taps between the others smooth what is left of their pattern.
        vec2 gap = 0.06 * amount * amount / float(4 * TAPS) / frame_shape();
        vec4 soft = IMG_NORM_PIXEL(both, isf_FragNormCoord + gap) + IMG_NORM_PIXEL(both, isf_FragNormCoord - gap) +
                    IMG_NORM_PIXEL(both, isf_FragNormCoord + gap * vec2(1, -1)) + IMG_NORM_PIXEL(both, isf_FragNormCoord - gap * vec2(1, -1));
        gl_FragColor = mix(IMG_THIS_PIXEL(inputImage), 0.25 * soft, min(6.0 * amount, 1.0));
    }
}
