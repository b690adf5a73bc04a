import fc from 'fast-check';
import { BUSINESS_NUMBER, PHONE } from './editable-fields';
import { regroup } from './regroup';

/** `|` marks the caret. */
function edit({ digits }, before, marked, inputType) {
  const { text, caret } = regroup(digits, {
    before,
    after: marked.replace('|', ''),
    caret: marked.indexOf('|'),
    inputType,
  });
  return `${text.slice(0, caret)}|${text.slice(caret)}`;
}

const typeInto = (field, keys) =>
  [...keys].reduce(
    (shown, key) =>
      edit(field, shown.replace('|', ''), shown.replace('|', `${key}|`), 'insertText'),
    '|',
  );

test.each([
  [
    'a middle digit is deleted',
    '010-1234-5678',
    '010-12|4-5678',
    'deleteContentBackward',
    '010-12|45-678',
  ],
  ['and typed again', '010-1245-678', '010-129|45-678', 'insertText', '010-129|4-5678'],
  [
    'backspace passes a hyphen',
    '010-1234-5678',
    '010-1234|5678',
    'deleteContentBackward',
    '010-123|5-678',
  ],
  [
    'delete passes a hyphen',
    '010-1234-5678',
    '010|1234-5678',
    'deleteContentForward',
    '010|-2345-678',
  ],
  ['a letter is ignored', '010-1234', '010-12a|34', 'insertText', '010-12|34'],
  [
    'a twelfth digit pushes none out',
    '010-1234-5678',
    '010-129|34-5678',
    'insertText',
    '010-12|34-5678',
  ],
  [
    'full-width digits are pasted',
    '',
    '０１０.１２３４.５６７８|',
    'insertFromPaste',
    '010-1234-5678|',
  ],
  ['the prefix is cut from before 82', '010-8212-3456', '|8212-3456', 'deleteByCut', '|821-234-56'],
])('%s', (_, before, marked, inputType, expected) => {
  expect(edit(PHONE, before, marked, inputType)).toBe(expected);
});

test.each([
  [PHONE, '+82 010 1234 5678', '010-1234-5678|'],
  [PHONE, '0101234567899', '010-1234-5678|'],
  [PHONE, '050712345678', '0507-1234-5678|'],
  [PHONE, '02-123-4567', '02-123-4567|'],
  [BUSINESS_NUMBER, '124810099877', '124-81-00998|'],
])('typing key by key: %#', (field, keys, expected) => {
  expect(typeInto(field, keys)).toBe(expected);
});

test('backspace never sticks, wherever the caret is', () => {
  const property = fc.property(fc.stringMatching(/^010[0-9]{1,8}$/), fc.nat(), (digits, place) => {
    const before = PHONE.digits.format(digits);
    const caret = 1 + (place % before.length);
    const result = edit(
      PHONE,
      before,
      `${before.slice(0, caret - 1)}|${before.slice(caret)}`,
      'deleteContentBackward',
    );
    expect(result.replace(/\D/g, '')).toHaveLength(digits.length - 1);
  });
  fc.assert(property, { seed: 20_270_308 });
});
