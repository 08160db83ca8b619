// As written for older hosts.
/*{
    "DESCRIPTION": "two
lines",
    "INPUTS": [
        {"NAME": "sample", "TYPE": "float", "DEFAULT": "0.2", "MIN": 1, "MAX": 0, "MAX": 0,},
        {"NAME": "Sample", "TYPE": "float", "DEFAULT": 1},
        {"NAME": "node", "TYPE": "bool", "DEFAULT": true},
    ],
    "PERSISTENT_BUFFERS": ["kept"],
    "PASSES": [{"TARGET": "kept"}, {}]
}*/
#version 120
#ifdef GL_ES
precision mediump float;
#endif
void main(void) {
    vec4 texture = texture2D(kept, vv_FragNormCoord);
    float filter = _kept_imgRect.z == RENDERSIZE.x && node ? Sample : 0.0;
    gl_FragData[0] = PASSINDEX == 0 ? texture + sample : vec4(texture.r, filter, 0.0, 1.0);
}
