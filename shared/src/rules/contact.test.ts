import fc from 'fast-check';
import {
  accountAddress,
  businessNumber,
  phoneNumber,
  profilePhoneNumber,
} from '../contracts/contact-fields';
import { inSitePath } from './account';
import { formatBusinessNumber, isBusinessNumber } from './business-number';
import { isEmail, normalizeEmail } from './email';
import { formatPhone, isPhone, normalizePhone } from './phone';

const SEEDED = { seed: 20_270_308 };
const digits = (count) => fc.stringMatching(new RegExp(`^[0-9]{${count}}$`));
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

describe('phones', () => {
  test.each([
    ['+82 10-1234-5678', '010-1234-5678'],
    ['+82 (0)10 1234 5678', '010-1234-5678'],
    ['010.1234.5678', '010-1234-5678'],
    ['\u202d010–1234–5678\u202c', '010-1234-5678'],
    ['0111234567', '011-123-4567'],
    ['021234567', '02-123-4567'],
    ['+82-2-1234-5678', '02-1234-5678'],
    ['(064) 123-4567', '064-123-4567'],
    ['0507-1234-5678', '0507-1234-5678'],
    ['05071234567', '0507-123-4567'],
    ['15880000', '1588-0000'],
  ])('%s is %s', (typed, shown) => {
    expect([isPhone(typed), formatPhone(normalizePhone(typed))]).toEqual([true, shown]);
  });

  test.each([
    '',
    '010-1234-567',
    '010-1234-56789',
    '1012345678',
    '010-1234-5678 (집)',
    '+1 202 555 0100',
  ])('%j is refused', (typed) => {
    expect(isPhone(typed)).toBe(false);
  });

  test('a relay number is whole for a host, and is refused for a profile', () => {
    expect(phoneNumber.parse('0507-1234-5678')).toBe('050712345678');
    expect(profilePhoneNumber.safeParse('0507-1234-5678').error.issues[0].message).toContain(
      '11자리',
    );
  });

  test('however a mobile number is written, it has the same digits', () => {
    const prefix = fc.constantFrom('010', '+82 10', '+82-010', '0082 10');
    const gap = fc.constantFrom('', ' ', '-', '.', ' - ');
    const property = fc.property(
      prefix,
      gap,
      digits(4),
      digits(4),
      fc.boolean(),
      (start, mark, middle, end, isWide) => {
        const written = [start, middle, end].join(mark);
        const typed = isWide ? fullWidth(written) : written;
        expect([isPhone(typed), normalizePhone(typed)]).toEqual([true, `010${middle}${end}`]);
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe('business numbers', () => {
  test('a real one passes, and groups as 3-2-5', () => {
    expect(isBusinessNumber(fullWidth('124-81-00998'))).toBe(true);
    expect(formatBusinessNumber('1248100998')).toBe('124-81-00998');
    expect(formatBusinessNumber('12481')).toBe('124-81');
  });

  test.each(['000-00-00000', '124-81-0099', '124-81-009980', '124-81-00998호'])(
    '%s is refused',
    (typed) => {
      expect(isBusinessNumber(typed)).toBe(false);
    },
  );

  test.each([
    ['124-81-0099', '10자리'],
    ['124-81-00999', '있을 수 없는'],
  ])('the field names what is wrong with %s', (typed, cause) => {
    expect(businessNumber.safeParse(typed).error.issues[0].message).toContain(cause);
  });

  test('exactly one check digit completes any nine', () => {
    const property = fc.property(digits(9).filter(Number), (nine) => {
      expect([...'0123456789'].filter((last) => isBusinessNumber(nine + last))).toHaveLength(1);
    });
    fc.assert(property, SEEDED);
  });
});

describe('e-mail addresses', () => {
  test.each(['a@example.com.', 'c@example..com', 'a..b@example.com', 'a.@example.com'])(
    '%s can get no mail, but an account that has it can still log in',
    (address) =>
      expect([isEmail(address), accountAddress.parse(address)]).toEqual([false, address]),
  );

  test.each(['a@.example.com', 'a@-example.com', 'a@example.com/', 'a\u3164@example.com'])(
    '%s is refused',
    (address) => expect(isEmail(address)).toBe(false),
  );

  test('are trimmed and lower-cased, keeping dots and tags', () => {
    expect(normalizeEmail(' First.Last+Trip＠Example.com\n')).toBe('first.last+trip@example.com');
  });

  test('every ordinary address passes', () => {
    fc.assert(fc.property(fc.emailAddress(), isEmail), SEEDED);
  });

  test.each([
    'a@b',
    '@example.com',
    'a b@example.com',
    'a@b@example.com',
    'a@example.com\nBcc: x',
    `${'a'.repeat(250)}@b.kr`,
  ])('%j is refused', (typed) => {
    expect(isEmail(typed)).toBe(false);
  });
});

describe('the path to return to', () => {
  test('keeps its query and anchor', () => {
    expect(inSitePath('/search?guests=2#top')).toBe('/search?guests=2#top');
  });

  test('never leaves the site', () => {
    const pieces = fc.array(
      fc.constantFrom('/', '\\', '\t', '.', '..', '@', ':', 'https:', 'elsewhere.example'),
    );
    const property = fc.property(pieces, (parts) => {
      expect(new URL(inSitePath(`/${parts.join('')}`), 'https://site.example').host).toBe(
        'site.example',
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
    expect([inSitePath('https://elsewhere.example'), inSitePath(null)]).toEqual(['/', '/']);
  });
});
