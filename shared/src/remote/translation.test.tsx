import { act, render } from '@testing-library/react';
import fc from 'fast-check';
import { surviveTranslation } from './translation';

beforeAll(surviveTranslation);

function fontFor(text) {
  const [outer, inner] = [document.createElement('font'), document.createElement('font')];
  inner.textContent = text.toUpperCase();
  outer.append(inner);
  return outer;
}

const textsIn = (node) =>
  [...node.childNodes].flatMap((child) =>
    child.nodeName === '#text' ? [child] : child.nodeName === 'FONT' ? [] : textsIn(child),
  );

/** Each "translates" into capitals, by one of the ways in which a page's text gets swapped. */
const TRANSLATORS = {
  replaces: (root) => textsIn(root).forEach((text) => text.replaceWith(fontFor(text.data))),
  'inserts, then removes': (root) =>
    textsIn(root).forEach((text) => {
      text.parentNode.insertBefore(fontFor(text.data), text);
      text.parentNode.removeChild(text);
    }),
  'removes, then inserts': (root) =>
    textsIn(root).forEach((text) => {
      const { parentNode, nextSibling } = text;
      parentNode.removeChild(text);
      parentNode.insertBefore(fontFor(text.data), nextSibling);
    }),
  'wraps the text itself': (root) =>
    textsIn(root).forEach((text) => {
      const font = document.createElement('font');
      text.before(font);
      font.append(text);
    }),
  'merges neighbours, and replaces them at once'(root) {
    root.normalize();
    TRANSLATORS.replaces(root);
  },
  async 'merges neighbours, and replaces them later'(root) {
    root.normalize();
    await Promise.resolve();
    TRANSLATORS.replaces(root);
  },
};

function Total({ nights, total, note, badge, tail }) {
  return (
    <div>
      <p>
        {badge && <b>new</b>}
        {note && 'about '}
        {nights} nights {total} won
        <input />
        {tail && <i>{total}</i>}
        {tail && ' in all'}
      </p>
      <p>{note ? `note ${total}` : [nights, ' rooms']}</p>
    </div>
  );
}

const states = fc.record({
  nights: fc.integer({ min: 1, max: 3 }),
  total: fc.integer({ min: 1, max: 3 }),
  note: fc.boolean(),
  badge: fc.boolean(),
  tail: fc.boolean(),
});

test.each(Object.keys(TRANSLATORS))('a page stays true under a translator that %s', (way) =>
  fc.assert(
    fc.asyncProperty(states, fc.array(fc.tuple(fc.boolean(), states)), async (first, steps) => {
      const [page, plain] = [render(<Total {...first} />), render(<Total {...first} />)];
      const input = page.container.querySelector('input');
      input.focus();
      await Promise.resolve();
      for (const [isTranslated, state] of steps) {
        if (isTranslated) await TRANSLATORS[way](page.container);
        await act(async () => [page, plain].forEach((one) => one.rerender(<Total {...state} />)));
        expect(page.container.textContent.toLowerCase()).toBe(plain.container.textContent);
        expect(input).toHaveFocus();
      }
      page.unmount();
      plain.unmount();
    }),
    { seed: 11, numRuns: 60 },
  ),
);

test('a translator that answers each render at once is survived too', () =>
  fc.assert(
    fc.asyncProperty(states, fc.array(states), async (first, steps) => {
      const [page, plain] = [render(<Total {...first} />), render(<Total {...first} />)];
      for (const state of steps) {
        [page, plain].forEach((one) => one.rerender(<Total {...state} />));
        await TRANSLATORS.replaces(page.container);
        expect(page.container.textContent.toLowerCase()).toBe(plain.container.textContent);
      }
      page.unmount();
      plain.unmount();
    }),
    { seed: 11, numRuns: 60 },
  ));

test('what has not changed stays translated', async () => {
  const state = { nights: 2, total: 258, note: false, badge: false, tail: false };
  const { container, rerender } = render(<Total {...state} />);
  await Promise.resolve();
  await TRANSLATORS.replaces(container);
  await act(async () => rerender(<Total {...state} total={387} />));
  expect(container).toHaveTextContent('2 nights 387 won2 ROOMS');
});

test("removing a stranger's child is still an error", () => {
  expect(() => document.body.removeChild(document.createElement('p'))).toThrow('not a child');
});
