// The Night view: a show file, beside the library that fills it.

export function drawNight() {}
