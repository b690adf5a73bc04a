import { render, screen } from '@testing-library/react';
import { BrowserRouter, HostProvider } from '@workation/shared/host';
import { sampleSite } from '@workation/shared/remote/sample-site';
import { sampleUser } from '@workation/shared/testing/render-remote';
import { ConsoleMenu } from './console-menu';

const entry = (order, group, role = 'HOST') => ({
  slot: 'console',
  label: String(order),
  path: `/console/${order}`,
  order,
  group,
  access: [role],
});

/** Each list that a host sees: its name, then its entries. */
function listsFor(menus) {
  render(
    <BrowserRouter>
      <HostProvider
        site={sampleSite}
        menus={menus}
        initialUser={{ ...sampleUser, userRole: 'HOST' }}
      >
        <ConsoleMenu />
      </HostProvider>
    </BrowserRouter>,
  );
  return screen
    .getAllByRole('list')
    .map((list) => [
      list.getAttribute('aria-label'),
      ...[...list.children].map((item) => item.textContent),
    ]);
}

test('a group gathers its entries at the place of its first, and one with none for the role is absent', () => {
  const menus = [
    entry(4, '예약'),
    entry(3, '상품'),
    entry(2, '예약'),
    entry(1, '운영', 'OPERATOR'),
  ];
  expect(listsFor(menus)).toEqual([
    ['예약', '2', '4'],
    ['상품', '3'],
  ]);
});

test("an older release's entries, which have no group, make one list without a heading", () => {
  expect(listsFor([entry(1), entry(2, '예약'), entry(3)])).toEqual([
    [null, '1', '3'],
    ['예약', '2'],
  ]);
});
