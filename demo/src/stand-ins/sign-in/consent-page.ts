import { STAND_IN_CLIENT } from '@workation/api/auth';
import { Refusal } from '@workation/api/platform';
import type { RouteHandlerMethod } from 'fastify';
import { type Choice, type Grants, fieldsOf } from './grants';

const STYLE = `
body { margin: 0; padding: 2rem 1rem; background: #f4f5f2; color: #1d2420; font: 1rem/1.6 system-ui, sans-serif; word-break: keep-all }
main { max-width: 22rem; margin: 0 auto; padding: 1.5rem; border-radius: 1rem; background: #fff }
h1 { margin: 0; font-size: 1.4rem } h2 { margin: 1.5rem 0 0; font-size: 1rem }
a { display: block; margin-top: .5rem; padding: .7rem; border: 1px solid #2e5c3a; border-radius: .6rem; color: #2e5c3a; text-align: center; text-decoration: none }
p + a { background: #2e5c3a; color: #fff; font-weight: 600 }`;

interface ConsentPage {
  label: string;
  /** The only address that the provider will send a browser back to. */
  redirectUri: string;
  cancelDescription: string;
  grants: Grants;
}

/** The provider's authorize page, with one link for each way in which a real login can end. */
export function consentPage({
  label,
  redirectUri,
  cancelDescription,
  grants,
}: ConsentPage): RouteHandlerMethod {
  return (request, reply) => {
    const asked = fieldsOf(request.query);
    const { response_type, client_id, redirect_uri, state } = asked;
    if (
      response_type !== 'code' ||
      client_id !== STAND_IN_CLIENT.id ||
      redirect_uri !== redirectUri ||
      !state
    ) {
      throw new Refusal('COMMON-0008', '로그인 화면의 버튼으로 다시 시작해 주세요.');
    }
    const link = (text: string, query: Record<string, string>): string =>
      `<a href="${redirectUri}?${String(new URLSearchParams({ state, ...query })).replaceAll('&', '&amp;')}">${text}</a>`;
    const code = (choice: Choice) => ({ code: grants.issueCode({ choice, asked }) });

    return reply
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-store')
      .header('Content-Security-Policy', "default-src 'none'; style-src 'unsafe-inline'")
      .send(`<!doctype html>
<html lang="ko"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${label} 로그인 (데모)</title><style>${STYLE}</style>
<main><h1>${label} 로그인 (데모)</h1>
<p>실제 ${label} 서비스가 아닌 데모 화면입니다. 가상의 계정으로 워케이션에 로그인합니다.</p>
${link('동의하고 계속하기', code('agree'))}
${link('이메일이 없는 계정으로 계속하기', code('no-email'))}
${link('취소', { error: 'access_denied', error_description: cancelDescription })}
<h2>오류 상황 재현</h2>
${link('이미 사용한 인가 코드', code('spent'))}
${link('일치하지 않는 state', { ...code('agree'), state: 'wrong' })}
${link('제공자 서버 장애', code('outage'))}
</main></html>`);
  };
}
