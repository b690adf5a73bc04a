import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readSettings } from '../../platform';
import { checkTemplateIds, solapiSettings } from './solapi-settings';
import { TEMPLATES, fillTemplate } from './templates';

test('the manual lists each template as it is sent', () => {
  const manual = readFileSync(
    new URL('../../../../docs/phone-messages.md', import.meta.url),
    'utf8',
  );
  for (const text of Object.values(TEMPLATES))
    expect(manual).toContain(`\`\`\`text\n${text}\n\`\`\``);
});

test('a value stays text, whatever it looks like', () => {
  const typed = fc.string({ unit: fc.constantFrom('#{링크}', '#{', '}', '$&', '$1', '가') });
  const property = fc.property(typed, (name) => {
    expect(fillTemplate('asked', { 패키지: name, 링크: 'L' }).split('\n').slice(1)).toEqual([
      name,
      'L',
    ]);
  });
  fc.assert(property, { seed: 15 });
});

test('half of Solapi’s settings, or an id for no template, stops the start', () => {
  expect(() => readSettings({ SOLAPI_API_KEY: 'key' })).toThrow(
    'SOLAPI_API_SECRET and SOLAPI_SENDER',
  );
  expect(() => readSettings({ SOLAPI_TEMPLATE_IDS: 'KA01' })).toThrow(
    'SOLAPI_TEMPLATE_IDS must be',
  );
  const check = (env) => () => checkTemplateIds(readSettings(env));
  expect(check({ SOLAPI_PF_ID: 'channel', SOLAPI_TEMPLATE_IDS: 'request=KA01' })).toThrow(
    '"request"',
  );
  expect(check({ SOLAPI_TEMPLATE_IDS: 'requested=KA01' })).toThrow('SOLAPI_PF_ID');
});

test('production has no stand-in', () => {
  expect(solapiSettings({ ...readSettings({}), WORKATION_MODE: 'production' })).toBeNull();
});
