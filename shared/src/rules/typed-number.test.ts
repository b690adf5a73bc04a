import fc from 'fast-check';
import { readWhole, readWon } from './typed-number';

test('a sum reads the same however it is typed', () => {
  const fullWidth = (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  fc.assert(
    fc.property(fc.nat(), (sum) => {
      const grouped = sum.toLocaleString('ko-KR');
      const forms = [`${sum}`, grouped, ` ${grouped} 원 `, `₩${grouped}`, fullWidth(grouped)];
      expect(forms.map(readWhole)).toEqual(forms.map(() => sum));
    }),
    { seed: 7 },
  );
});

test.each(['15만', '1,5', '1.5', '-1', '1e3'])('%s is not guessed at', (typed) => {
  expect(readWon(typed)).toBeUndefined();
});
