import { MAX_NIGHTS, type StayProblem } from './dates';

export const STAY_MESSAGES: Record<StayProblem, string> = {
  past: '체크인 날짜는 오늘 이후여야 합니다.',
  'not-after-check-in': '체크아웃은 체크인 이후 날짜여야 합니다.',
  'too-long': `한 번에 ${MAX_NIGHTS}박까지 예약할 수 있습니다.`,
  'too-far': '체크인은 오늘부터 1년 이내여야 합니다.',
};
