// Names a deck's macros, and attaches parameters to them. Each attachment is a route.
import { command } from "./commands.js";
import { control } from "./controls.js";
import { askName } from "./dialog.js";
import { box, button, element, fold, menu } from "./dom.js";
import { spoken } from "./names.js";
import { extrasAt, namesIn, valueAt, watch } from "./show.js";

/**
 * @param {string} deck
 * @param {string} [macro] Without one, it adds one
 */
async function name(deck, macro) {
  const wish = await askName("The macro's name", macro ? "Rename" : "Add", spoken(macro ?? ""));
  if (wish) {
    command(`${deck}/edit/name_macro`, JSON.stringify({ macro, name: wish.replaceAll(" ", "_") }));
  }
}

/**
 * @param {string} deck
 * @param {string} macro
 */
function movedBy(deck, macro) {
  const made = element("p", { class: "note" });
  const routes = (extrasAt(deck).routes ?? []).map((route) => `${deck}/route/${route}`);
  const draw = () => {
    const own = routes.filter((route) =>
      ["from", "via"].some((end) => valueAt(`${route}/${end}`) === `macro/${macro}`),
    );
    const names = own.map((route) =>
      spoken(
        String(valueAt(`${route}/to`))
          .split("/")
          .at(-1) ?? "",
      ),
    );
    made.textContent =
      own.length > 0 ? `Moves ${[...new Set(names)].join(", ")}` : "Moves nothing yet";
  };
  routes.forEach((route) =>
    ["from", "via", "to"].forEach((end) => watch(`${route}/${end}`, made, draw)),
  );
  draw();
  return made;
}

/**
 * @param {string} deck
 * @param {string[]} targets As a route names them
 */
export function macrosFold(deck, targets) {
  const macros = extrasAt(deck).macros ?? [];
  const row = (/** @type {string} */ macro, /** @type {number} */ index) => {
    const attach = menu(
      "+ attach",
      targets.filter((to) => to !== `macro/${macro}`),
      (to) => command(`${deck}/edit/attach`, JSON.stringify({ macro, to })),
    );
    attach.ariaLabel = `Attach a parameter to ${spoken(macro)}`;
    return [
      box(
        "macro",
        control(`${deck}/macro/${index + 1}`, spoken(macro)),
        button("✎", `Rename ${spoken(macro)}`, () => name(deck, macro)),
        attach,
      ),
      movedBy(deck, macro),
    ];
  };
  return fold("macros", "Macros", () => [
    ...macros.flatMap(row),
    macros.length < namesIn(`${deck}/macro`).length && button("+ macro", "", () => name(deck)),
  ]);
}
