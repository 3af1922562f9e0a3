/**
 * A double click acts only on what its first click hit. That click may scroll the page or change
 * it, and the second would then land on something that nobody chose.
 */
export function guardDoubleClicks(): void {
  let first: Element | undefined;
  const guard = (event: MouseEvent): void => {
    const target = event.target as Element;
    const hit = target.closest("button, a, label") ?? target;
    if (event.detail <= 1) first = hit;
    if (hit === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
