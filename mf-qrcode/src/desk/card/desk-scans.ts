import type { RequestOf } from '@workation/shared/client';
import type {
  DeskCard,
  DeskLine,
  DeskPerson,
  DeskRecord,
} from '@workation/shared/contracts/checkins/replies';
import { officeScanLabel, stayRecordLabel, usedOf } from '@workation/shared/rules/checkins';
import type { Outcome } from '../use-desk';

export interface DeskScan {
  body: RequestOf<'POST /api/console/checkins'>['body'];
  /** What the desk is told once the server has answered. */
  outcome(reply: DeskCard): Outcome;
  /**
   * The records that it follows. A retry has the same ones, and so the same idempotency key; the
   * same guest's next entry has not, even if the reply to this one was lost.
   */
  after: readonly DeskRecord[];
}

const recorded = (what: string): Outcome => ({
  tone: 'success',
  message: `${what}을 기록했습니다.`,
});

export function stayScan(card: DeskCard, line: DeskLine, div: 'I' | 'O'): DeskScan {
  return {
    body: { code: card.code ?? '', bookingOptionId: line.id, div },
    outcome: () => recorded(`${card.guestName} 님 ${stayRecordLabel(div)}`),
    after: line.records,
  };
}

export function quantityChoices({
  quantity,
  records,
}: DeskLine): { value: number; label: string }[] {
  const length = quantity - usedOf(records);
  return Array.from({ length }, (_, i) => ({ value: i + 1, label: `${i + 1}개` }));
}

export function quantityScan(card: DeskCard, line: DeskLine, quantity: number): DeskScan {
  const expectedUsed = usedOf(line.records);
  return {
    body: { code: card.code ?? '', bookingOptionId: line.id, div: 'U', quantity, expectedUsed },
    outcome: () => recorded(`${line.name} ${quantity}개 사용`),
    after: line.records,
  };
}

export function officeScan({ passId, code, name, inside, scans }: DeskPerson): DeskScan {
  const div = inside ? 'O' : 'I';
  return {
    body: { code, div },
    outcome({ people }) {
      // The server lets a double scan pass without recording it.
      const now = people.find((person) => person.passId === passId);
      if (now?.scans.length !== scans.length) return recorded(`${name} 님 ${officeScanLabel(div)}`);
      const last = officeScanLabel(inside ? 'I' : 'O');
      return { tone: 'info', message: `${name} 님은 방금 ${last}해서 다시 기록하지 않았습니다.` };
    },
    after: scans,
  };
}
