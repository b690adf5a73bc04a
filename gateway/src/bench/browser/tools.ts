import type { Staged } from '@workation/shared/release/bench';
import { dayInSeoul, formatDay, timeInSeoul } from '@workation/shared/rules/dates';
import type { BenchSetup } from '../setup';
import { type Choice, withChoice } from './choice';
import { type Options, element, picker } from './dom';
import { callDemo } from './network';
import { applyChoice, forgetLogin } from './staging';

const NEWS_KEY = 'qaNews';
const TICK_MS = 10_000;
const SHARED_CLOCK =
  '시계는 사이트 전체가 함께 씁니다. 옮기면 다른 검수자의 예약도 만료되며, 되돌려도 돌아오지 않습니다.';
const ACTS = { approve: '예약 승인', pay: '입금 확인', answer: '문의 답변' };
/** The page cannot even start without these. */
const ALWAYS_NORMAL = ['GET /api/site', 'GET /api/auth/userInfo'];

export interface Context {
  setup: BenchSetup;
  choice: Choice;
  staged: Staged;
  status: HTMLElement;
}

const group = (title: string, ...children: (Node | string)[]): Node =>
  element('fieldset', {}, element('legend', {}, title), ...children);

/** `work` gives what to say once the page has loaded again, at `address` or where it is. */
function action(
  { status }: Context,
  label: string,
  work: () => Promise<string>,
  address?: URL,
): Node {
  const button = element('button', { type: 'button' }, label);
  button.onclick = async () => {
    button.disabled = true;
    try {
      sessionStorage.setItem(NEWS_KEY, await work());
      if (address) location.assign(address);
      else location.reload();
    } catch (error) {
      status.textContent = (error as Error).message;
      button.disabled = false;
    }
  };
  return button;
}

export function takeNews(): string {
  const news = sessionStorage.getItem(NEWS_KEY) ?? '';
  sessionStorage.removeItem(NEWS_KEY);
  return news;
}

export function scenarioTool(context: Context): Node {
  const { setup, choice } = context;
  const reset = async (): Promise<string> => {
    await applyChoice(setup, choice, 'reset');
    return '시나리오를 새 회원으로 다시 만들었습니다.';
  };
  return group('데이터', action(context, '초기화', reset, withChoice('/?start', choice)));
}

/** Shows the server's time, and says when the tab's records are of another day. */
export function showTime({ staged, status }: Context, serverNow: Date): Node {
  const skewMs = serverNow.getTime() - Date.now();
  const shown = element('time', {});
  const tick = (): void => {
    const now = new Date(Date.now() + skewMs);
    const day = dayInSeoul(now);
    shown.textContent = `${day} ${timeInSeoul(now)}`;
    const stagedOn = dayInSeoul(new Date(staged.preparedAt ?? now));
    if (stagedOn === day) return;
    status.textContent ||= `${formatDay(stagedOn)}에 만든 데이터입니다. 오늘 기준으로 보려면 초기화해 주세요.`;
  };
  tick();
  setInterval(tick, TICK_MS);
  return shown;
}

export function timeTool(context: Context, now: Date): Node {
  const value = `${dayInSeoul(now)}T${timeInSeoul(now)}`;
  const input = element('input', { type: 'datetime-local', ariaLabel: '옮길 시각', value });
  const moveTo = async (instant: string | null): Promise<string> => {
    await callDemo('PUT', '/demo/clock', { now: instant });
    forgetLogin();
    return '';
  };
  const move = async (): Promise<string> => {
    if (!input.value) throw new Error('옮길 날짜와 시각을 끝까지 입력해 주세요.');
    return moveTo(`${input.value}:00+09:00`);
  };
  return group(
    '시간 (서울)',
    input,
    action(context, '옮기기', move),
    action(context, '실제 시각으로', () => moveTo(null)),
    element('p', {}, SHARED_CLOCK),
  );
}

export function otherPartyTool(context: Context): Node {
  async function perform(act: string): Promise<string> {
    // A tester may have logged in as another member since the scenario began.
    const user = await callDemo<{ memberId: number; userRole: string }>(
      'GET',
      '/api/auth/userInfo',
    ).catch(() => null);
    const { memberId } = user?.userRole === 'MEMBER' ? user : context.staged;
    return (await callDemo<{ message: string }>('POST', '/demo/act', { act, memberId })).message;
  }
  const buttons = Object.entries(ACTS).map(([act, label]) =>
    action(context, label, () => perform(act)),
  );
  return group('상대방 대신 처리', ...buttons);
}

export function faultTool({ setup, choice }: Context): Node {
  const calls: Options = setup.operations
    .filter((name) => !ALWAYS_NORMAL.includes(name))
    .map((name) => [name, name]);
  const fault = (label: string, kind: 'fail' | 'hang'): Node =>
    picker(label, [['', '없음'], ...calls], choice[kind] ?? '', (operation) => {
      choice[kind] = operation;
      history.replaceState(history.state, '');
    });
  return group('장애', fault('실패할 호출', 'fail'), fault('멈출 호출', 'hang'));
}
