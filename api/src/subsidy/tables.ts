import type { Day } from '@workation/shared/rules/dates';
import type { ClaimStatus } from '@workation/shared/rules/subsidy/claim-status';
import type { Costs, SubsidyRule } from '@workation/shared/rules/subsidy/rule';
import type { Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../platform';

/** Budget is reserved, was never due, went back with the booking, or is past its deadline. */
export type GrantStatus = '배정' | '대상아님' | '취소' | '마감';

export interface ClaimEvent {
  status: ClaimStatus;
  note: string;
  at: string;
}

declare module '../platform' {
  interface Tables {
    subsidyProgrammes: {
      code: string;
      agency: string;
      name: string;
      year: number;
      description: string;
      rule: Json<SubsidyRule>;
      budget: number;
      /** Always the sum of its grants' `held`. */
      committed: Generated<number>;
      version: Generated<number>;
    };
    subsidyOfficers: { memberId: number; agency: string };
    /** A booking's subsidy, under the rule of the moment when it was requested. */
    subsidyGrants: {
      bookingId: number;
      programmeCode: string;
      programmeName: string;
      rule: Json<SubsidyRule>;
      status: GrantStatus;
      reasons: Json<string[]>;
      /** How many asked, and may. Null stands for the whole party, whatever it becomes. */
      applicants: number | null;
      /** How many participants the budget was reserved for. */
      seats: number;
      paidNights: number;
      costs: Json<Costs>;
      expected: number;
      /** The budget that this booking takes: reserved at first, spent in the end. */
      held: number;
      deadline: Day;
      remindOn: Day | null;
      /** When the booker was last told that seats are empty. */
      rosterRemindedOn: Day | null;
    };
    subsidyPeople: {
      id: Generated<number>;
      bookingId: number;
      name: string;
      email: string;
      phone: string;
      department: string;
      companion: boolean;
      /** Set, with the consent and the pass, when a participant accepts. */
      memberId: number | null;
      employerRegion: string | null;
      consentVersion: string | null;
      consentedAt: Date | null;
      passId: number | null;
      passCode: string | null;
      /** Who a withdrawn claimant was, for as long as the law requires. */
      sealedIdentity: string | null;
      /** When this person's details and files are erased; null once they have been. */
      purgeOn: Day | null;
    };
    subsidyDocuments: {
      id: Generated<number>;
      personId: number;
      kind: string;
      name: string;
      size: number;
      key: string;
    };
    subsidyClaims: {
      id: Generated<number>;
      personId: number;
      memberId: number;
      programmeCode: string;
      startDate: Day;
      endDate: Day;
      status: ClaimStatus;
      version: Generated<number>;
      flight: number;
      leisure: number;
      requested: number;
      /** Set exactly while the claim is 승인 or 지급완료. */
      approved: number | null;
      sealedAccount: string | null;
      /** A keyed hash, which finds claims to one account without opening any. */
      accountDigest: string | null;
      history: Json<ClaimEvent[]>;
      filedAt: Date;
    };
  }
}

export type ProgrammeRow = Selectable<Tables['subsidyProgrammes']>;
export type GrantRow = Selectable<Tables['subsidyGrants']>;
export type PersonRow = Selectable<Tables['subsidyPeople']>;
export type ClaimRecord = Selectable<Tables['subsidyClaims']>;
