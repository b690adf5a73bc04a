import { runScenario } from './run-apart';

const run = (body, backstage = {}) => {
  const code = `var scenarios = { default: [{ name: 'typical', async run(backstage, opening) { ${body} } }] }`;
  return runScenario(
    { code, name: 'typical', opening: { memberId: 7, today: '2027-03-08' } },
    backstage,
  );
};

test('a scenario asks the backstage, and gives its path', async () => {
  const backstage = { addMember: async (name) => name.length };
  const body = 'return `/${opening.memberId}/${await backstage.addMember("abc")}`';
  expect(await run(body, backstage)).toBe('/7/3');
});

test("it sees neither the server's settings nor its files", async () => {
  expect(await run('return `/${process.env.PATH}`')).toBe('/undefined');
  await expect(run('(await import("node:fs")).readFileSync("package.json")')).rejects.toThrow(
    'restricted',
  );
});

test.each([
  ['await backstage.catchUp()', 'refused'],
  ['return "//elsewhere.example.com"', '/로 시작하는 경로'],
  ['process.exit()', '끝나지 않았습니다'],
])('%s fails with its cause', async (body, cause) => {
  const backstage = { catchUp: () => Promise.reject(new Error('refused')) };
  await expect(run(body, backstage)).rejects.toThrow(cause);
});
