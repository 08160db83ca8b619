// What each knob, pad and OSC address is bound to.

/** @typedef {object} Binding */

export function drawBindings() {}
