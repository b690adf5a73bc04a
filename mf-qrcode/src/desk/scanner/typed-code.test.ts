import fc from 'fast-check';
import { findPassCode } from './typed-code';

test('a scanned code is found after whatever the field already held', () => {
  const code = fc.stringMatching(/^\d{40}$/);
  const earlier = fc.oneof(
    fc.string(),
    fc.constantFrom('김가상', '12', 'https://example.com/qrcode/'),
  );
  fc.assert(
    fc.property(earlier, code, (text, digits) => findPassCode(text + digits) === digits),
    { seed: 40 },
  );
});

test.each(['', '김가상', '12', '#100000'])('%j is a search, not a code', (typed) => {
  expect(findPassCode(typed)).toBeUndefined();
});
