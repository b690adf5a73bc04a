import { mergeEdits } from './merge-edits';
import { EMPTY_PACKAGE } from './package-form';

const option = (id, price) => ({ id, name: `객실${id}`, price });
const withRooms = (options, fields) => ({
  ...EMPTY_PACKAGE,
  businesses: [{ id: 1, name: '호텔', options }],
  ...fields,
});
const base = withRooms([option(1, 100), option(2, 200)]);

test("keeps both people's changes, additions and removals when they do not overlap", () => {
  const mine = withRooms([option(1, 110), option(2, 200), option(-5, 500)], { name: '새 이름' });
  const theirs = withRooms([option(1, 100), option(3, 300)], { caution: '금연' });
  expect(mergeEdits(base, mine, theirs)).toEqual({
    form: withRooms([option(1, 110), option(-5, 500), option(3, 300)], {
      name: '새 이름',
      caution: '금연',
    }),
    clashes: [],
  });
});

test('names a field that both changed, with the value that would be lost', () => {
  const mine = withRooms([option(1, 110), option(2, 200)]);
  const theirs = withRooms([option(1, 120), option(2, 200)]);
  expect(mergeEdits(base, mine, theirs)).toEqual({
    form: mine,
    clashes: [{ label: '호텔 › 객실1 › 가격', other: '120' }],
  });
});

test('removing a row that the other person edited is a clash', () => {
  const removed = withRooms([option(1, 100)]);
  const edited = withRooms([option(1, 100), option(2, 250)]);
  const clashes = [{ label: '호텔 › 객실2', other: null }];
  expect(mergeEdits(base, removed, edited)).toEqual({ form: removed, clashes });
  expect(mergeEdits(base, edited, removed)).toEqual({ form: edited, clashes });
});

test('two new photos of one room are one clash, and its other facts still merge', () => {
  const room = (key, more) =>
    withRooms([{ ...option(1, 100), beds: '', photo: { key, fileUrl: `/${key}` }, ...more }]);
  expect(mergeEdits(room('old'), room('mine'), room('theirs', { beds: '퀸 1개' }))).toEqual({
    form: room('mine', { beds: '퀸 1개' }),
    clashes: [{ label: '호텔 › 객실1 › 객실 사진', other: null }],
  });
});
