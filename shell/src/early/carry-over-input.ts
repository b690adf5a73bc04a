declare global {
  interface Window {
    /** The last control pressed on the pre-rendered screen. */
    workationEarlyTap?: HTMLElement;
  }
}

const CONTROLS = 'a, button, input';

/** Ids made by `useId` differ between the two renders, so a control is known by its name. */
const nameOf = (control: Element): string =>
  [
    control.tagName,
    control.getAttribute('aria-label') ?? control.textContent,
    control.getAttribute('name'),
    control.id.startsWith('_') ? '' : control.id,
  ].join();

function type(input: HTMLInputElement, value: string): void {
  // React watches the element's own `value`, so the change has to come from beneath it.
  Reflect.set(HTMLInputElement.prototype, 'value', value, input);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * Notes what the visitor typed, focused and pressed on the pre-rendered screen. The function that
 * it returns does the same on the live one that has replaced it.
 */
export function carryOverInput(container: HTMLElement): () => void {
  const typed = [...container.querySelectorAll('input')].filter(
    (input) => input.value !== input.defaultValue,
  );
  const focused = document.activeElement;
  const tapped = window.workationEarlyTap;

  return () => {
    document.documentElement.dataset.live = 'true';
    const controls = [...container.querySelectorAll<HTMLElement>(CONTROLS)];
    const twinOf = (old: Element | null | undefined): HTMLElement | undefined =>
      old ? controls.find((control) => nameOf(control) === nameOf(old)) : undefined;

    for (const input of typed) {
      const twin = twinOf(input);
      if (twin instanceof HTMLInputElement) type(twin, input.value);
    }
    twinOf(focused)?.focus();
    twinOf(tapped)?.click();
  };
}
