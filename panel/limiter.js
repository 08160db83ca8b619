// The flash limiter: a warning while it acts or is off, and a switch that asks first.
import { command } from "./commands.js";
import { button, element } from "./dom.js";
import { valueAt, watch } from "./show.js";

const SWITCH = "/master/flash_limit";
const ACTING = 0.02;
const LINGER_MILLISECONDS = 1000;
const QUESTION = "Flashing light can cause seizures. Turn the flash limiter off?";

export function limiterWarning() {
  const warning = element("p", { id: "limiter", role: "status" });
  let isActing = false;
  let timer = 0;
  const draw = () => {
    const isOff = !valueAt(SWITCH);
    warning.textContent = isOff ? "Flash limiter off" : isActing ? "Limiting flashes" : "";
    warning.classList.toggle("off", isOff);
  };
  watch(SWITCH, warning, draw);
  // It lingers, or the warning itself would flicker.
  watch("/status/limiting", warning, ({ value }) => {
    clearTimeout(timer);
    isActing ||= Number(value[0]) > ACTING;
    if (Number(value[0]) <= ACTING) {
      timer = setTimeout(() => {
        isActing = false;
        draw();
      }, LINGER_MILLISECONDS);
    }
    draw();
  });
  return warning;
}

export function limiterSwitch() {
  const made = button("flash limit", "At most three flashes a second", () => {
    if (!valueAt(SWITCH)) {
      command(SWITCH, 1);
    } else if (confirm(QUESTION)) {
      command(SWITCH, 0);
    }
  });
  made.dataset.address = SWITCH;
  watch(SWITCH, made, ({ value }) => made.setAttribute("aria-pressed", String(Boolean(value[0]))));
  return made;
}
