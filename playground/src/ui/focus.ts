/**
 * When the element that has the focus leaves the page, the card that held it takes the focus.
 * Otherwise the keyboard and a screen reader would have to start again from the top.
 */
export function keepFocus(): void {
  let held: { element: Element; card: Element | null } | undefined;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) held = { element: target, card: target.closest(".card") };
  });
  new MutationObserver(() => {
    if (!held || held.element.isConnected || document.activeElement !== document.body) return;
    const isShown = held.card?.isConnected;
    const heir = (isShown ? held.card : document.querySelector("main")) as HTMLElement;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
