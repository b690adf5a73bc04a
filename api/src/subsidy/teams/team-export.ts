import { addDays, nightsOf } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { type Grant, participantsOf } from '../budget/grants';
import type { Progress } from './progress';

/** Whole won that add up to `total`; the first people carry the remainder. */
function splitEvenly(total: number, count: number, index: number): number {
  return Math.floor(total / count) + (index < total % count ? 1 : 0);
}

/** A row for each person: office minutes by day, their part of the bill, and their subsidy. */
export function teamSheet(grant: Grant, team: readonly Progress[]): (string | number | null)[][] {
  const { booking } = grant;
  const stayDays = nightsOf(booking.startDate, addDays(booking.endDate, 1));
  const participants = participantsOf(grant);
  const spent = booking.paidAt ? booking.totalPrice - (booking.refundAmount ?? 0) : 0;

  const header = [
    ...['이름', '이메일', '연락처', '부서', '구분', '상태'],
    ...stayDays.map((day) => `${day} 근무(분)`),
    ...['퇴실 누락(일)', '결제 분담액', '지원금 청구액', '지원금 승인액'],
    ...['수락한 계정 이름', '수락한 계정 이메일'],
  ];
  const rows = team.map(({ person, claim, days, status, acceptedBy }) => {
    const index = participants.indexOf(person);
    return [
      person.name,
      person.email,
      formatPhone(person.phone),
      person.department,
      person.companion ? '동반자' : '참가자',
      status,
      ...stayDays.map((day) => days.find((other) => other.day === day)?.minutes ?? 0),
      days.filter(({ missingOut }) => missingOut).length,
      index < 0 ? 0 : splitEvenly(spent, participants.length, index),
      claim?.requested ?? null,
      claim?.approved ?? null,
      acceptedBy?.name ?? null,
      acceptedBy?.email ?? null,
    ];
  });
  return [header, ...rows];
}
