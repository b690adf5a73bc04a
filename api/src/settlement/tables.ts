import type { Day } from '@workation/shared/rules/dates';
import type { Share, StatementStatus } from '@workation/shared/rules/settlement';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../platform';

/** A booking's figures, less whatever earlier statements have settled of it. */
export interface Line extends Share {
  bookingId: number;
  packageName: string;
  startDate: Day;
  endDate: Day;
  rate: number;
  isCorrection: boolean;
}

// Rates are in hundredths of a percent.
declare module '../platform' {
  interface Tables {
    /** One row. Whoever issues statements holds its lock. */
    settlementTerms: { defaultRate: number; sweptWeek: Day | null; sweptAt: Date | null };
    hostCommissions: { memberId: number; rate: number };
    payoutAccounts: { memberId: number; sealedAccount: string; savedAt: Date };
    /** Its figures and lines never change. */
    statements: {
      id: Generated<number>;
      hostId: number;
      week: Day;
      status: StatementStatus;
      /** The negative sum of the host's statement before. */
      carried: number;
      payable: number;
      holdReason: string | null;
      /** The account in its last transfer file, and once it is paid, where the money went. */
      sealedAccount: string | null;
      exportedAt: Date | null;
      paidAt: Date | null;
      createdAt: Date;
    };
    statementLines: Line & { statementId: number };
  }
}

export type StatementRow = Selectable<Tables['statements']>;
