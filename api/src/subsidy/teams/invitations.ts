import { createHmac, timingSafeEqual } from 'node:crypto';
import { formatDay } from '@workation/shared/rules/dates';
import { type Db, type Services, type Trx, Refusal, queueMail } from '../../platform';
import type { Grant } from '../budget/grants';
import { type Seat, findSeat } from './access';

const TOKEN = /^(\d{1,9})\.[\w-]{43}$/;

/** A swap makes a new row, so the link of whoever was swapped out stops working. */
export function invitationToken({ keyFor }: Services, personId: number): string {
  const hmac = createHmac('sha256', keyFor('subsidy invitation')).update(String(personId));
  return `${personId}.${hmac.digest('base64url')}`;
}

export async function invitedSeat(services: Services, db: Db, token: string): Promise<Seat> {
  const personId = Number(TOKEN.exec(token)?.[1] ?? 0);
  const [given, genuine] = [Buffer.from(token), Buffer.from(invitationToken(services, personId))];
  const isGenuine = given.length === genuine.length && timingSafeEqual(given, genuine);
  const seat = isGenuine ? await findSeat(db, personId) : undefined;
  if (!seat || seat.person.companion) throw new Refusal('SUBSIDY-0020');
  return seat;
}

export async function bookerOf(
  db: Db,
  { booking }: Grant,
): Promise<{ name: string; company: string | null; businessNo: string | null }> {
  return db
    .selectFrom('members')
    .select(['name', 'company', 'businessNo'])
    .where('id', '=', booking.memberId)
    .executeTakeFirstOrThrow();
}

export async function sendInvitation(services: Services, trx: Trx, seat: Seat): Promise<void> {
  const { grant, person } = seat;
  const { packageName, startDate, endDate } = grant.booking;
  const token = invitationToken(services, person.id);
  await queueMail(services, trx, {
    to: person.email,
    subject: '[워케이션] 워케이션에 초대되었습니다',
    text: [
      `${person.name}님, ${(await bookerOf(trx, grant)).name}님이 워케이션에 초대했습니다.`,
      `${packageName}\n${formatDay(startDate)} ~ ${formatDay(endDate)}`,
      `아래 링크에서 수락하면 내 근무 패스가 나오고, ${formatDay(grant.deadline)}까지 '${grant.programmeName}' 지원금을 청구할 수 있습니다.`,
      `${services.settings.PUBLIC_URL}/subsidy/invitation?token=${token}`,
    ].join('\n\n'),
  });
}
