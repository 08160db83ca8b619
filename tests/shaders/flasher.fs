/*{
  "DESCRIPTION": "Two colours in turn, over part of the picture",
  "INPUTS": [
    {"NAME": "hertz", "TYPE": "float", "DEFAULT": 10, "MIN": 0, "MAX": 30},
    {"NAME": "duty", "TYPE": "float", "DEFAULT": 0.5},
    {"NAME": "area", "TYPE": "float", "DEFAULT": 1},
    {"NAME": "stripes", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 100},
    {"NAME": "soft", "TYPE": "bool", "DEFAULT": false},
    {"NAME": "lit", "TYPE": "color", "DEFAULT": [1, 1, 1, 1]},
    {"NAME": "unlit", "TYPE": "color", "DEFAULT": [0, 0, 0, 1]}
  ]
}*/
void main() {
    float phase = fract((TIME + 0.001) * hertz + 0.5 * floor(isf_FragNormCoord.x * stripes));
    float share = soft ? 0.5 + 0.5 * sin(6.2832 * phase) : step(phase, duty);
    gl_FragColor = mix(unlit, lit, share * step(isf_FragNormCoord.x, area));
}
