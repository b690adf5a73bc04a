import type { DeskCard } from '@workation/shared/contracts/checkins/replies';
import { standingRecord } from '@workation/shared/rules/checkins';
import { type DeskScan, officeScan, stayScan } from '../card/desk-scans';
import { mayPassDoor } from '../card/open-days';

export const SCAN_MODES = {
  view: '예약 보기',
  checkIn: '바로 체크인',
  office: '바로 오피스 입실·퇴실',
};

export type ScanMode = keyof typeof SCAN_MODES;

/** What scanning this card records by itself, or a sentence on why the mode does not suit it. */
export function automaticScans(mode: ScanMode, card: DeskCard): DeskScan[] | string {
  const person = card.people.find(({ scanned }) => scanned);
  if (mode === 'office' && person && mayPassDoor(card, person)) return [officeScan(person)];
  if (mode === 'view' || card.refusal) return [];
  if (mode === 'office') return '근무 시간을 기록하는 패스가 아닙니다.';
  const rooms = card.bookingOptions.filter((line) => line.productCategory === 'ACCOMMODATION');
  if (rooms.length === 0) {
    return card.post === 'PARTNER'
      ? '객실은 맡은 업체의 상품이 아니어서 체크인할 수 없습니다.'
      : '숙소가 없는 예약입니다.';
  }
  const waiting = rooms.filter((line) => !standingRecord(line.records, 'I'));
  if (waiting.length === 0) return '이미 체크인한 예약입니다.';
  return waiting.map((line) => stayScan(card, line, 'I'));
}
