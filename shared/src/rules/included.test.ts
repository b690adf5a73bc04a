import fc from 'fast-check';
import { includedItems } from './included';

test('typed bullets go, and a sign that belongs to the item stays', () => {
  expect(includedItems('- 조식\r\n•수건\n\n -5도 냉장고 \n조식')).toEqual([
    '조식',
    '수건',
    '-5도 냉장고',
  ]);
});

test('saving what was saved changes nothing', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'-*•· \t\r\n\u3000가나') });
  const property = fc.property(typed, (text) => {
    const items = includedItems(text);
    expect(includedItems(items.join('\n'))).toEqual(items);
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});
