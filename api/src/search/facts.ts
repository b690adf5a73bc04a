import type { Fact } from '@workation/shared/rules/search';
import { type RawBuilder, sql } from 'kysely';

export function hasOffice(such: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`exists (
    select from businesses where package_id = packages.id and category = 'OFFICE' and (${such}))`;
}

/** What a host has not entered counts as absent. */
export const HAS_FACT: Record<Fact, RawBuilder<unknown>> = {
  monitor: hasOffice(sql`monitors > 0`),
  meetingRoom: hasOffice(sql`meeting_rooms > 0`),
  allDay: hasOffice(sql`open_all_day`),
  parking: sql`parking`,
  pets: sql`pets`,
};

const WORDS: [RegExp, RawBuilder<unknown>][] = [
  [/^모니터$/, HAS_FACT.monitor],
  [/^(회의실|미팅룸)$/, HAS_FACT.meetingRoom],
  [/^24시간?(운영|이용)?$/, HAS_FACT.allDay],
  [/^주차(장|가능)?$/, HAS_FACT.parking],
  [/^(반려동물|반려견|애견|강아지|펫)(동반)?$/, HAS_FACT.pets],
  [/^(와이파이|wi-?fi)$/i, hasOffice(sql`wifi_mbps > 0`)],
];

/** The condition that a typed word such as 모니터 stands for, if any. */
export function factNamedBy(word: string): RawBuilder<unknown> | undefined {
  return WORDS.find(([names]) => names.test(word))?.[1];
}
