function retype(field: HTMLInputElement | HTMLSelectElement, value: string): void {
  // React watches the element's own `value`, so the change has to come from beneath it.
  field.value = '';
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * Hydrating keeps the fields, but React hears nothing of what the visitor has put in them, and its
 * next render would undo it. Call this before hydrating, and what it returns afterwards.
 */
export function keepTyped(container: HTMLElement): () => void {
  const inputs = [...container.querySelectorAll('input')];
  const selects = [...container.querySelectorAll('select')];
  const typed = [
    ...inputs.filter(
      (input) => !/checkbox|radio/.test(input.type) && input.value !== input.defaultValue,
    ),
    ...selects.filter(({ options, selectedIndex }) => {
      const served = [...options].findIndex((option) => option.defaultSelected);
      return selectedIndex !== Math.max(served, 0);
    }),
  ].map((field) => ({ field, value: field.value }));
  const ticked = inputs.filter(
    ({ type, checked, defaultChecked }) =>
      checked !== defaultChecked && (checked || type === 'checkbox'),
  );

  return () => {
    for (const { field, value } of typed) retype(field, value);
    for (const box of ticked) {
      box.checked = box.defaultChecked;
      box.click();
    }
  };
}
