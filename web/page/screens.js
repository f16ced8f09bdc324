// Which screen is displayed. The URL's hash names it, so that Back and a reload work.

import { element } from "./dom.js";

const SCREENS = ["make", "check", "reprint", "games"];

export const currentScreen = () => SCREENS.find((name) => `#${name}` === location.hash) ?? "make";

function showScreen() {
  const chosen = currentScreen();
  for (const name of SCREENS) {
    element(name).hidden = name !== chosen;
    element(`to-${name}`).ariaCurrent = name === chosen ? "page" : null;
  }
  element("project-buttons").hidden = chosen !== "make";
  scrollTo(0, 0);
}

/**
 * Shows the screen at once, so that something on it can take the focus.
 * @param {string} name
 */
export function goToScreen(name) {
  if (name === currentScreen()) return;
  history.pushState(null, "", `#${name}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function startScreens() {
  addEventListener("hashchange", showScreen);
  showScreen();
}
