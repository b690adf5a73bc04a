import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../platform';

declare module '../platform' {
  interface Tables {
    reviews: {
      id: Generated<number>;
      packageId: number;
      /** Both are null once the author has withdrawn. */
      bookingId: number | null;
      memberId: number | null;
      rating: number;
      wifi: number;
      desk: number;
      content: string;
      reply: string | null;
      repliedAt: Date | null;
      /** Set exactly while an operator has it hidden. */
      hiddenReason: string | null;
      editedAt: Date | null;
      /** The row stays, without its words, so that the stay is not reviewed again. */
      deletedAt: Date | null;
      createdAt: Date;
    };
    reviewPhotos: {
      /** Random, and the photo's address. */
      id: string;
      /** Never leaves the server, since the catalog serves a picture to whoever knows its key. */
      pictureKey: string;
      memberId: number;
      /** Null from the upload until the review is saved. */
      reviewId: number | null;
      position: Generated<number>;
    };
    /** Over a package's visible reviews. A package without any has no row. */
    packageRatings: { packageId: number; count: number; average: number };
  }
}

export type ReviewRow = Selectable<Tables['reviews']>;
