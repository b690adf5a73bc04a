import { formatWon } from '@workation/shared/rules/price';
import { NIGHT_RULE_LABELS, OFFICE_DAY_LABELS } from '@workation/shared/rules/subsidy/rule-labels';
import type { Facts } from '../../platform';
import type { ProgrammeRow } from '../tables';

type Settings = Pick<ProgrammeRow, 'name' | 'year' | 'description' | 'budget' | 'rule'>;

const NO_LIMIT = '제한 없음';

const won = (amount: number | null): string => (amount === null ? NO_LIMIT : formatWon(amount));
const nights = (count: number | null): string => (count === null ? NO_LIMIT : `${count}박`);

export function programmeFacts({ name, year, description, budget, rule }: Settings): Facts {
  return {
    사업명: name,
    '사업 연도': String(year),
    예산: won(budget),
    시작일: rule.validFrom ?? NO_LIMIT,
    종료일: rule.validTo ?? NO_LIMIT,
    안내: description,
    '1박 지원 한도': won(rule.perNight),
    '지원하는 최대 박수': nights(rule.maxPaidNights),
    '숙박·오피스 총 한도': won(rule.lodgingCap),
    '항공료 한도': won(rule.flightCap),
    '여가 한도': won(rule.leisureCap),
    '1인 총 한도': won(rule.overallCap),
    '최소 숙박': nights(rule.minNights),
    '최대 숙박': nights(rule.maxNights),
    '요일 조건': NIGHT_RULE_LABELS[rule.nightRule],
    '제외 근무지': rule.excludedRegions.join(', '),
    '하루 근무 시간': `${rule.officeHoursPerDay}시간`,
    '근무해야 하는 날': OFFICE_DAY_LABELS[rule.officeDays],
    '허용하는 미달 일수': `${rule.allowedMissedDays}일`,
    '청구 기한': `${rule.claimDays}일`,
    '필수 서류': rule.documents.join(', '),
  };
}

/** Of a programme's many facts, the saved ones that `edit` would replace. */
export function factsReplacedBy(edit: Facts, saved: Facts): Facts | undefined {
  const replaced = Object.entries(saved).filter(([label, value]) => edit[label] !== value);
  return replaced.length > 0 ? Object.fromEntries(replaced) : undefined;
}
