import { formatInstant } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import type { ReceivedMail } from './mailbox';
import type { ReceivedMessage } from './phone-messages';

const STYLE = `
* { box-sizing: border-box }
body { margin: 0; background: #f6f7f4; color: #1d2520; overflow-wrap: anywhere; word-break: keep-all;
  font: 16px/1.6 Pretendard, system-ui, sans-serif }
main { max-width: 1080px; margin: auto; padding: 24px 16px 64px }
a { color: #2e5c3a }
h1 { margin: 16px 0 4px } h2 { margin: 8px 0 0; font-size: 20px } h3 { margin: 0; font-size: 18px }
.boxes { display: flex; flex-wrap: wrap; gap: 24px } .boxes > * { flex: 1 1 300px; min-width: 0 } #mail { flex-grow: 2 }
form { display: flex; flex-wrap: wrap; gap: 8px; margin: 20px 0 }
label { width: 100%; font-weight: 600 }
input, button { min-height: 44px; padding: 0 14px; border: 1px solid #77837b; border-radius: 10px; font: inherit }
input { flex: 1; min-width: 0 }
button { border: 0; background: #2e5c3a; color: #fff; font-weight: 600; cursor: pointer }
article, .empty { margin-top: 12px; padding: 20px; border: 1px solid #dfe4dd; border-radius: 14px; background: #fff }
.note { margin: 0; color: #56615a; font-size: 14px }
.text { margin: 12px 0 0; white-space: pre-wrap }`;

const escape = (text: string): string => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

/** Only this site's own addresses become links, since mail quotes what users typed. */
function withLinks(text: string, siteUrl: string): string {
  return text
    .split(/(\s+)/)
    .map((word) =>
      word.startsWith(`${siteUrl}/`)
        ? `<a href="${escape(word)}">${escape(word)}</a>`
        : escape(word),
    )
    .join('');
}

export function mailboxPage(
  { mails, messages }: { mails: ReceivedMail[]; messages: ReceivedMessage[] },
  filter: string,
  siteUrl: string,
): string {
  const card = ({ to, subject, text, receivedAt }: ReceivedMail): string => `<article>
    <h3>${escape(subject)}</h3>
    <p class="note">${escape(to)} · ${formatInstant(receivedAt)}</p>
    <p class="text">${withLinks(text.trim(), siteUrl)}</p>
  </article>`;
  const mailCards = mails.map(card);
  const messageCards = messages.map(({ to, channel, ...message }) =>
    card({ ...message, to: formatPhone(to), subject: channel }),
  );

  return `<!doctype html>
<html lang="ko">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>데모 메일함 | 워케이션</title>
<style>${STYLE}</style>
<main>
<a href="/">워케이션 홈으로</a>
<h1>데모 메일함</h1>
<p class="note">데모에서 보낸 메일은 밖으로 나가지 않고 이곳에 최신순으로 모입니다. <a href="#phone">휴대폰 알림</a>도 함께 모입니다.</p>
<form>
<label for="to">받는 사람</label>
<input id="to" name="to" placeholder="member@example.com 또는 010-0000-1001" value="${escape(filter)}">
<button>메일 확인</button>
</form>
<div class="boxes">
  <section id="mail"><h2>메일</h2>
  ${mailCards.join('\n') || '<p class="empty">아직 도착한 메일이 없습니다.</p>'}
  </section>
  <section id="phone"><h2>휴대폰 알림</h2>
  ${messageCards.join('\n') || '<p class="empty">아직 도착한 휴대폰 알림이 없습니다.</p>'}
  </section>
  </div>
</main>
</html>`;
}
