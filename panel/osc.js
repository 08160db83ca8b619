// OSC messages, as the WebSocket takes them.

/** @param {string} text */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  return [...bytes, ...new Uint8Array(4 - (bytes.length % 4))];
}

/** @param {number} number */
function float(number) {
  const view = new DataView(new ArrayBuffer(4));
  view.setFloat32(0, number);
  return [...new Uint8Array(view.buffer)];
}

/**
 * @param {string} address
 * @param {(number | string)[]} values
 */
export function encode(address, values) {
  const types = values.map((value) => (typeof value === "string" ? "s" : "f")).join("");
  const data = values.flatMap((value) =>
    typeof value === "string" ? padded(value) : float(value),
  );
  return new Uint8Array([...padded(address), ...padded(`,${types}`), ...data]);
}
