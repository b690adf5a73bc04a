import { z } from 'zod';
import { findRegion } from '../../rules/regions';
import { type Range, wonRange } from '../../rules/subsidy/programme-limits';
import { EMPLOYER_REGIONS, MAX_PARTICIPANTS } from '../../rules/subsidy/rule';
import { cleanText } from '../../rules/text';
import { wholeNumber } from '../fields';

export const within = ({ min, max, message }: Range) => wholeNumber(min, max, message);

export const sum = (label: string, min = 0) => within(wonRange(label, min));

export const participantCount = wholeNumber(
  1,
  MAX_PARTICIPANTS,
  `참가자는 1~${MAX_PARTICIPANTS}명으로 입력해 주세요.`,
);

const REGION_MESSAGE = '근무지 지역을 선택해 주세요.';

/** Official names, such as 제주특별자치도, are read as their short ones. */
export const employerRegion = z
  .string({ error: REGION_MESSAGE })
  .overwrite((typed) => findRegion(cleanText(typed))?.name ?? typed)
  .pipe(z.enum(EMPLOYER_REGIONS, { error: REGION_MESSAGE }));
