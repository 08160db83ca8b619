/*{"MYXO_LINEAR": true}*/
void main() {
    vec3 columns[] = vec3[](vec3(TIME, TIMEDELTA, FRAMEINDEX), vec3(RENDERSIZE, DATE.y),
                            vec3(myxo_beat, myxo_bpm, myxo_bass), vec3(myxo_bands[15], myxo_onsets.z, isf_FragNormCoord.x));
    gl_FragColor = vec4(columns[int(gl_FragCoord.x)], 1.0);
}
