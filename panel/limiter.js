// The flash limiter: a warning while it acts, and a switch that asks first.
import { command } from "./commands.js";
import { confirmed } from "./dialog.js";
import { button, element } from "./dom.js";
import { valueAt, watch } from "./show.js";

const SWITCH = "/master/flash_limit";
const ACTING = 0.02;
const LINGER_MILLISECONDS = 1000;
const QUESTION = "Flashing light can cause seizures. Turn the flash limiter off?";

export function limiterWarning() {
  const warning = element("p", { id: "limiter", role: "status" });
  let timer = 0;
  // It lingers, or the warning itself would flicker.
  watch("/status/limiting", warning, ({ value }) => {
    clearTimeout(timer);
    if (Number(value[0]) > ACTING) {
      warning.textContent ||= "Limiting flashes";
    } else {
      timer = setTimeout(() => (warning.textContent = ""), LINGER_MILLISECONDS);
    }
  });
  return warning;
}

export function limiterSwitch() {
  const made = button("flash limit", "At most three flashes a second", async () => {
    if (!valueAt(SWITCH)) {
      command(SWITCH, 1);
    } else if (await confirmed(QUESTION, "Turn it off")) {
      command(SWITCH, 0);
    }
  });
  made.dataset.address = SWITCH;
  watch(SWITCH, made, ({ value }) => made.setAttribute("aria-pressed", String(Boolean(value[0]))));
  return made;
}
