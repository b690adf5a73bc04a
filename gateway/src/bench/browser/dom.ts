export type Options = [value: string, label: string][];

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

export function picker(
  label: string,
  options: Options,
  chosen: string,
  onPick: (value: string) => void,
): Node {
  const select = element(
    'select',
    { ariaLabel: label, onchange: () => onPick(select.value) },
    ...options.map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
  return element('label', {}, label, select);
}
