import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
import type { ApplicationKind, ApplicationStatus } from '@workation/shared/rules/support';
import type { Generated } from 'kysely';
import type { Json } from '../platform';

declare module '../platform' {
  interface Tables {
    inquiryCategories: { id: Generated<number>; name: string; active: Generated<boolean> };
    inquiries: {
      id: Generated<number>;
      memberId: number;
      categoryId: number;
      /** Set for an inquiry to a host: that of its booking if it has one, else the package's lead. */
      packageId: number | null;
      bookingId: number | null;
      title: string;
      content: string;
      /** Rises with each change, so that staff never answer text that they have not seen. */
      version: Generated<number>;
      opening: string | null;
      answerContent: string | null;
      closing: string | null;
      answeredAt: Date | null;
      /** Null on an answer of the first release, which was an operator's. */
      answeredBy: '호스트' | '운영자' | null;
      deletedAt: Date | null;
      createdAt: Date;
    };
    inquiryFiles: {
      id: Generated<number>;
      inquiryId: number;
      key: string;
      name: string;
      size: number;
    };
    /** Withdrawn members' inquiries, kept for the legal period. No screen reads them. */
    retainedInquiries: {
      id: number;
      memberId: number;
      record: Json<Omit<Inquiry, 'filesUrl'>>;
      createdAt: Date;
    };
    notices: {
      id: Generated<number>;
      title: string;
      content: string;
      pinned: boolean;
      publishedAt: Date | null;
    };
    applications: {
      id: Generated<number>;
      kind: ApplicationKind;
      company: string;
      contactName: string;
      email: string;
      phone: string;
      region: string;
      teamSize: number | null;
      message: string;
      /** The consent was given at `createdAt`. */
      consentVersion: string;
      status: Generated<ApplicationStatus>;
      memo: Generated<string>;
      createdAt: Date;
    };
  }
}
