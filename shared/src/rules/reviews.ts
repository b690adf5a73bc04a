export const MAX_SCORE = 5;
export const REVIEW_MAX_LENGTH = 2000;
export const REPLY_MAX_LENGTH = 1000;
export const MAX_REVIEW_PHOTOS = 5;

/** What a guest scores, by its field. */
export const SCORE_LABELS = { rating: '숙박', wifi: '와이파이', desk: '업무 책상' } as const;

export type ScoreName = keyof typeof SCORE_LABELS;
export type Scores = Record<ScoreName, number>;

export const SCORE_NAMES = Object.keys(SCORE_LABELS) as ScoreName[];
