import type { RequestOf } from '@workation/shared/client';
import type {
  DeskCard,
  DeskLine,
  DeskPerson,
  DeskRecord,
} from '@workation/shared/contracts/checkins/replies';
import { officeScanLabel, stayRecordLabel, usedOf } from '@workation/shared/rules/checkins';

export interface DeskScan {
  body: RequestOf<'POST /api/console/checkins'>['body'];
  /** What the desk is told once it is recorded. */
  outcome: string;
  /**
   * The records that it follows. A retry has the same ones, and so the same idempotency key; the
   * same guest's next entry has not, even if the reply to this one was lost.
   */
  after: readonly DeskRecord[];
}

export function stayScan(card: DeskCard, line: DeskLine, div: 'I' | 'O'): DeskScan {
  return {
    body: { code: card.code ?? '', bookingOptionId: line.id, div },
    outcome: `${card.guestName} 님 ${stayRecordLabel(div)}을 기록했습니다.`,
    after: line.records,
  };
}

export function quantityScan(card: DeskCard, line: DeskLine, quantity: number): DeskScan {
  const expectedUsed = usedOf(line.records);
  return {
    body: { code: card.code ?? '', bookingOptionId: line.id, div: 'U', quantity, expectedUsed },
    outcome: `${line.name} ${quantity}개 사용을 기록했습니다.`,
    after: line.records,
  };
}

export function officeScan({ code, name, inside, scans }: DeskPerson): DeskScan {
  const div = inside ? 'O' : 'I';
  return {
    body: { code, div },
    outcome: `${name} 님 ${officeScanLabel(div)}을 기록했습니다.`,
    after: scans,
  };
}
