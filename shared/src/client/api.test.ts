import { ApiError, SESSION_LOST_EVENT, api, errorMessage, readToken, storeToken } from '.';
import { errorCatalogue } from '../errors';
import { specifiedErrors } from '../errors/specified';
import { refusal } from '../testing/fake-network';

const answerWith = (response) => (globalThis.fetch = jest.fn(async () => response));
const failureOf = (response) => {
  answerWith(response);
  return api('GET /api/auth/userInfo').catch((error) => error);
};

test.each([
  ['sessionStorage', 'accessToken'],
  ['sessionStorage', 'token'],
  ['localStorage', 'accessToken'],
  ['localStorage', 'token'],
])('a token in %s.%s is sent as Bearer, with credentials', async (storage, key) => {
  window[storage].setItem(key, 'abc');
  const fetch = answerWith(Response.json({}));
  await api('GET /api/auth/userInfo');
  const [, init] = fetch.mock.calls[0];
  expect([init.headers.get('Authorization'), init.credentials]).toEqual(['Bearer abc', 'include']);
});

test("a token in the reply's header replaces the stored one", async () => {
  storeToken('old');
  answerWith(Response.json({}, { headers: { Authorization: 'Bearer new' } }));
  await api('GET /api/auth/userInfo');
  expect(sessionStorage.getItem('accessToken')).toBe('new');
});

test('a reply that arrives after logging out does not bring the token back', async () => {
  storeToken('old');
  answerWith(Response.json({}, { headers: { Authorization: 'Bearer new' } }));
  const reply = api('GET /api/auth/userInfo');
  sessionStorage.clear();
  await reply;
  expect(readToken()).toBeNull();
});

test('a reply that is not JSON is read as text', async () => {
  answerWith(new Response('완료'));
  expect(await api('POST /api/auth/logout')).toBe('완료');
});

test('a form repeats its lists, and the path and host come from the call and the page', async () => {
  document.head.innerHTML = '<meta name="api-origin" content="http://127.0.0.1:9">';
  const fetch = answerWith(Response.json({}));
  await api('POST /api/booking/{packageId}', {
    params: { packageId: 7 },
    form: { optionId: [1, 2], privacy: true, proxy: undefined },
  });
  document.head.innerHTML = '';
  const [url, { body }] = fetch.mock.calls[0];
  expect(url).toBe('http://127.0.0.1:9/api/booking/7');
  expect([...body]).toEqual([
    ['optionId', '1'],
    ['optionId', '2'],
    ['privacy', 'true'],
  ]);
});

test('a failure is its status with the body, or else with the status text', async () => {
  expect((await failureOf(new Response('no', { status: 502 }))).message).toBe('502 no');
  const bare = new Response('', { status: 502, statusText: 'Bad Gateway' });
  expect((await failureOf(bare)).message).toBe('502 Bad Gateway');
});

test.each(Object.entries(specifiedErrors))('%s shows its own Korean message', (code, [, text]) => {
  const body = JSON.stringify({ errorCode: code, message: 'something else' });
  expect(errorMessage(new ApiError(400, body))).toBe(text);
  expect(errorMessage(new ApiError(400, '', code))).toBe(text);
});

test('every code in the catalogue has a Korean message and an error status', () => {
  const faulty = Object.entries(errorCatalogue).filter(
    ([, [status, message]]) => status < 400 || !/[가-힣]/.test(message),
  );
  expect(faulty).toEqual([]);
});

test("an unknown code shows the server's message without its prefix, or else the fallback", () => {
  const body = JSON.stringify({ errorCode: 'NEW-0001', message: '[NEW-0001] 새 오류입니다.' });
  expect(errorMessage(new ApiError(400, `Error: ${body}`))).toBe('새 오류입니다.');
  expect(errorMessage(new ApiError(502, '<html>'), '로그인 중 오류')).toBe('로그인 중 오류');
});

test('only a refused session ends the login, never digits inside a message', async () => {
  const onLost = jest.fn();
  window.addEventListener(SESSION_LOST_EVENT, onLost);
  await failureOf(refusal('COMMON-0001', '401호 객실을 찾지 못했습니다.'));
  await failureOf(refusal('AUTH-0003'));
  expect(onLost).not.toHaveBeenCalled();
  await failureOf(refusal('AUTH-2001'));
  expect(onLost).toHaveBeenCalledTimes(1);
});
