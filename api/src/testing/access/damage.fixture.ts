import fc from 'fast-check';

const PARTS = ['params', 'query', 'headers', 'body', 'form'];

const oddText = fc.constantFrom(
  ...['', ' ', '\0', 'a\0b', '\ud83d', '🙂', '%', '_', '\\', "'", '"', '<b>', '=1+1', 'a\r\nb'],
  ...['null', 'NaN', '-1', '0', '1.5', '1e9', '0x10', '１２', '2147483647', '2147483648'],
  ...['9'.repeat(40), '가'.repeat(1200), 'constructor', '__proto__', 'a,b', 'id,sideways'],
  ...['0000-00-00', '2027-02-30', '1900-01-01', '2099-12-31', '2027-03-08', '2027-13'],
  ...['0000-01-01T00:00:00Z', '9999-12-31T23:59:59+09:00'],
);
const oddNumber = fc.constantFrom(-1, 0, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308);
const oddValue = fc.oneof(
  { weight: 5, arbitrary: oddText },
  { weight: 2, arbitrary: oddNumber },
  { weight: 2, arbitrary: fc.constantFrom(undefined, null, true, [], {}, [[]], [null]) },
  { weight: 1, arbitrary: fc.array(oddText, { minLength: 2, maxLength: 3 }) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

function pathsIn(value, path) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [...path, key],
    ...pathsIn(value[key], [...path, key]),
  ]);
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = replaced(copy[key], rest, replacement);
  return copy;
}

/** An HTTP client refuses to send some text in a path or a header. */
function sendable(part, value) {
  if (part === 'headers') return encodeURIComponent(JSON.stringify(value) ?? '');
  return part === 'params'
    ? String(JSON.stringify(value)).replace(/^"|"$/g, '').replace('\\u0000', '\0')
    : value;
}

/** Functions that put one odd value into a valid request, or give null when it has no fields. */
export function damagedRequests(operation) {
  return fc.tuple(fc.noBias(fc.nat()), fc.noBias(oddValue)).map(([pick, value]) => (valid) => {
    const paths = PARTS.flatMap((part) => [
      ...Object.keys(operation[part]?.shape ?? {}).map((field) => [part, field]),
      ...pathsIn(valid[part], [part]),
    ]);
    const path = paths[pick % paths.length];
    return path ? replaced(valid, path, sendable(path[0], value)) : null;
  });
}

const FORM = 'multipart/form-data; boundary=edge';
const FILE_PART =
  '--edge\r\nContent-Disposition: form-data; name="files"; filename="a.pdf"\r\n\r\n';

export const unreadableBodies = [
  { type: 'application/json', content: '{"cut":' },
  { type: 'application/json', content: '[null]' },
  { type: 'text/plain', content: '그냥 글' },
  { type: 'application/x-www-form-urlencoded', content: '%E0%A4%A=%&&=' },
  { type: 'multipart/form-data', content: 'no boundary' },
  { type: FORM, content: `${FILE_PART}%PDF cut short` },
];
