import fc from 'fast-check';
import { bookingNumberIn } from './typed-number';

test('a number is read whatever stands around it', () => {
  const before = fc.constantFrom(
    '',
    '#',
    '예약',
    '예약 ',
    '예약 #',
    '예약번호 ',
    '예약 번호: ',
    'No. ',
  );
  const after = fc.constantFrom('', '번', ' 번 예약');
  const form = fc.constantFrom(
    (text) => text.normalize('NFD'),
    (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]),
  );
  fc.assert(
    fc.property(
      before,
      fc.integer({ min: 1, max: 999_999_999 }),
      after,
      form,
      (a, id, z, write) => {
        expect(bookingNumberIn(write(`${a}${id}${z}`))).toBe(id);
      },
    ),
    { seed: 28 },
  );
});

test.each(['', '예약', '김28', '01012345678', '1234-5678', '1234 5678'])(
  '%j names no booking',
  (typed) => {
    expect(bookingNumberIn(typed)).toBeUndefined();
  },
);
