# Only checked, as it would send.
share: pipewire:wall
lights:
  bar: {to: "artnet://10.0.0.20:6454", universe: 32767, pixels: 60}
  par: {to: "sacn://node.test", universe: 63999, priority: 200}
  wall: {to: sacn, pixels: 32x16}
