import fc from 'fast-check';
import { requiredText } from '../contracts/fields';
import { cleanText } from './text';

const invisible = fc.string({
  unit: fc.constantFrom(...'\u3164\u115F\u1160\uFFA0\u200B\u200D\uFEFF\u00AD\u2800\u3000\uFE0F \n'),
});

test('text that shows nothing is empty, and one letter is enough to keep it', () => {
  fc.assert(
    fc.property(invisible, (nothing) => {
      expect(requiredText('이름', 50).safeParse(nothing).error.issues[0].message).toContain(
        '입력해',
      );
      expect(cleanText(`${nothing}가`)).toContain('가');
    }),
    { seed: 12 },
  );
});

test('the joiners inside an emoji stay', () => {
  expect(cleanText('👩\u200D💻')).toBe('👩\u200D💻');
});
