import type { Problem } from '@workation/shared/contracts/releases';
import { type Lineup, serving } from '../lineup';
import { type Build, problem } from './problem';

const BOOKS = 'POST /api/booking/{packageId}';
const QUOTES = 'POST /api/package/{packageId}/quote';

/** What the gate lets through, but someone should know of. */
export function findWarnings(build: Build): Problem[] {
  const { operations } = build.manifest.needs;
  if (!operations.includes(BOOKS) || operations.includes(QUOTES)) return [];
  return [
    problem(
      build,
      [
        '서버의 견적을 쓰지 않고 금액을 직접 계산합니다. 주말·날짜별 요금이 있는 객실은 가격 변경으로 거절되어 예약할 수 없습니다.',
        'It works out totals itself, so a room with weekend or dated rates is refused as a changed price and cannot be booked.',
      ],
      [
        '호스트가 요금을 정하기 전에 견적을 쓰는 버전을 반영해 주세요.',
        `Promote a version that calls ${QUOTES} before hosts set rates.`,
      ],
    ),
  ];
}

/** About the versions of one name that visitors get. */
export function servingWarnings(lineup: Lineup, name: string): Problem[] {
  return lineup
    .filter((slot) => slot.name === name)
    .flatMap(serving)
    .flatMap(findWarnings);
}
