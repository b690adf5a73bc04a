import type { Scan } from '@workation/shared/contracts/checkins';
import type { DeskLine } from '@workation/shared/contracts/checkins/replies';
import { standingRecord, stayRecordLabel, usedOf } from '@workation/shared/rules/checkins';
import { formatInstant } from '@workation/shared/rules/dates';
import { Refusal } from '../../platform';

type Recording = Pick<Scan, 'div' | 'quantity' | 'expectedUsed'>;

function checkStay(line: DeskLine, { div }: Recording): number {
  if (div === 'U') throw new Refusal('CHECKIN-0008', '숙소는 체크인과 체크아웃만 할 수 있습니다.');
  const earlier = standingRecord(line.records, div);
  if (earlier) {
    const when = formatInstant(earlier.createdAt);
    throw new Refusal('CHECKIN-0005', `이미 ${stayRecordLabel(div)}한 예약입니다. (${when})`);
  }
  if (div === 'O' && !standingRecord(line.records, 'I')) throw new Refusal('CHECKIN-0009');
  return line.quantity;
}

function checkUse(line: DeskLine, { div, quantity, expectedUsed }: Recording): number {
  if (div !== 'U') throw new Refusal('CHECKIN-0008', '숙소가 아닌 상품은 사용 처리만 합니다.');
  const used = usedOf(line.records);
  const left = line.quantity - used;
  const wanted = quantity ?? 1;
  if (left === 0) throw new Refusal('CHECKIN-0005', '이미 모두 사용한 상품입니다.');
  if (expectedUsed !== undefined && expectedUsed < used) {
    const message = `방금 다른 곳에서 이미 사용 처리했습니다. 남은 수량은 ${left}개입니다.`;
    throw new Refusal('CHECKIN-0005', message);
  }
  if (wanted > left) {
    throw new Refusal('CHECKIN-0005', `남은 수량이 ${left}개뿐이라 ${wanted}개를 쓸 수 없습니다.`);
  }
  return wanted;
}

/** The quantity that this scan records against the line, or the refusal that says why none. */
export function quantityToRecord(line: DeskLine, scan: Recording): number {
  return line.productCategory === 'ACCOMMODATION' ? checkStay(line, scan) : checkUse(line, scan);
}
