import { addDays } from '@workation/shared/rules/dates';
import fc from 'fast-check';
import { tidyWhenDone, tidyWhileTyping } from './typed-day';

test('a day typed key by key, however it is written, ends as that day', () => {
  const spellings = [
    (y, m, d) => `${y}${m}${d}`,
    (y, m, d) => `${y}-${m}-${d}`,
    (y, m, d) => `${y}/${+m}/${+d}`,
    (y, m, d) => `${y}. ${+m}. ${+d}.`,
    (y, m, d) => `${y}년 ${+m}월 ${+d}일`,
    (y, m, d) => `${y}${m}${d}`.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]),
  ];
  fc.assert(
    fc.property(fc.nat(4000), fc.constantFrom(...spellings), (offset, spell) => {
      const day = addDays('2027-01-01', offset);
      const keys = [...spell(...day.split('-'))];
      expect(tidyWhenDone(keys.reduce((text, key) => tidyWhileTyping(text + key), ''))).toBe(day);
    }),
    { seed: 1 },
  );
});

test.each(['', '내일', '2027-05', '2027053'])('leaves "%s" as it was typed', (typed) => {
  expect(tidyWhenDone(tidyWhileTyping(typed))).toBe(typed);
});
