// The projector's set-up: four corners to drag, and the rest of its shape and tone.
import { send } from "./connection.js";
import { askingFirst, control, methodsIn } from "./controls.js";
import { box, element, fold, spoken } from "./dom.js";
import { keepFinger } from "./presses.js";
import { preview } from "./preview.js";
import { watch } from "./show.js";

const CORNERS = ["bottom_left", "bottom_right", "top_right", "top_left"];
const FINE = 0.1;
const KEY_STEP = 0.001;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

/**
 * A drag moves it from where it is, so a touch never jumps.
 * @param {string} name
 * @param {HTMLElement} wall
 */
function cornerHandle(name, wall) {
  const address = `/projector/${name}`;
  const handle = element("button", {
    type: "button",
    class: "corner",
    "data-corner": name,
    "aria-label": `${spoken(name)} corner`,
    title: "Drag it, finely with Shift, or use the arrow keys",
  });
  let place = [0, 0];
  keepFinger(handle, () => true);
  watch(address, handle, ({ value }) => {
    place = value.map(Number);
    const [left, top] = [`${100 * place[0]}%`, `${100 * (1 - place[1])}%`];
    Object.assign(handle.style, { left, top });
    wall.style.setProperty(`--${name}`, `${left} ${top}`);
  });
  handle.addEventListener("pointerdown", (down) => {
    let [x, y] = place;
    let last = down;
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => {
      const gain = move.shiftKey ? FINE : 1;
      x += (gain * (move.clientX - last.clientX)) / wall.clientWidth;
      y -= (gain * (move.clientY - last.clientY)) / wall.clientHeight;
      last = move;
      send(address, x, y);
    };
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
  handle.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      place = place.map((part, axis) => part + KEY_STEP * arrow[axis]);
      send(address, ...place);
    }
  });
  return handle;
}

function cornerPad() {
  const wall = box("wall", box("lit"));
  wall.append(...CORNERS.map((name) => cornerHandle(name, wall)));
  return wall;
}

// A phone cannot show the Play view meanwhile.
const projected = preview("projector", "What the projector gets");

export function projectorFold() {
  return fold("/projector", [element("span", {}, "Projector")], () => [
    control("/projector/test_card"),
    cornerPad(),
    projected,
    ...methodsIn("/projector", ["test_card", "reset"]).map((each) => control(each)),
    askingFirst("/projector/reset", "Reset", "Forget the corners, flip, masks and tones?"),
  ]);
}
