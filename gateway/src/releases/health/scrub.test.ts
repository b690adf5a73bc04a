import fc from 'fast-check';
import { scrub } from './scrub';

const CODE = 'throw new Error("없는 예약입니다");e.title';

test.each([
  ["TypeError: Cannot read properties of undefined (reading 'title')", null],
  ['Error: 없는 예약입니다', null],
  ['Error: 가상 회원 010-0000-1234 a@example.com', 'Error: … … …'],
  ['SyntaxError: "Sample Name" is not valid JSON', 'SyntaxError: "…" is not valid JSON'],
  ['Error: /subsidy/invitation?token=12.abc failed', 'Error: /subsidy/invitation failed'],
  ['Error: bad xRa_y8jliy5EtleKPN3qkuXVf6FoOCPu0BL4', 'Error: bad …'],
])('%s', (message, kept) => {
  expect(scrub(message, CODE)).toBe(kept ?? message);
});

test('no part of a pass code survives, wherever the text is cut', () => {
  const code = fc.stringMatching(/^[0-9]{40}$/);
  const noDigits = fc.stringMatching(/^[a-z /'"]{0,320}$/, { size: 'max' });
  fc.assert(
    fc.property(noDigits, code, (before, digits) => {
      expect(scrub(`${before}${digits}`, '')).not.toMatch(/\d/);
    }),
    { seed: 13, numRuns: 300 },
  );
});
