import { untilFontIsIn } from './fixtures';

/** Picks an option of an antd Select, whose list opens outside `scope`. */
export async function choose(scope, label, option) {
  const select = scope.getByRole('combobox', { name: label, exact: true });
  // If lines wrap anew while the list is open, another option slides under the press.
  await untilFontIsIn(select.page());
  await select.click();
  const list = select.page().locator(`[id="${await select.getAttribute('aria-controls')}"]`);
  await list.getByRole('option', { name: option, exact: true }).click();
}

/** Types a `YYYY-MM-DD` day into an antd DatePicker. */
export async function typeDay(scope, label, day) {
  const input = scope.getByLabel(label, { exact: true });
  await input.fill(day);
  await input.press('Enter');
}
