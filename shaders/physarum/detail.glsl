// The `detail` knob. It draws any rule towards one for hair-fine veins where the trail is faint, and
// towards one for ribbed trunks where it is dense. Veins that thicken become trunks, and the agents
// that a trunk sheds start new veins, so all the sizes between appear too.

// Sensor distance, sensor angle, turn angle and step size, in percent and degrees.
const vec4 VEIN_RULE = vec4(0.25, 25.0, 26.0, 0.033);
const vec4 TRUNK_RULE = vec4(22.0, 30.0, 12.0, 0.55);
// Short of 1, so that the mould keeps some character, and its own knobs still act.
const float VEIN_PULL = 0.9;
const float TRUNK_PULL = 0.65;

// What to multiply `rule` by, on a trail of this density.
vec4 detail_multiples(vec4 rule, float density) {
    float trunk = smoothstep(0.15, 0.5, density / knob.deposit);
    vec4 own = log2(rule);
    return exp2(knob.detail * mix(VEIN_PULL * (log2(VEIN_RULE) - own), TRUNK_PULL * (log2(TRUNK_RULE) - own), trunk));
}
