import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';

/** Only a package with a programme can pay a subsidy, so only it may speak of support. */
export function publicLabel(of: Pick<PackageSummary, 'regType' | 'programmeCode'>): string | null {
  if (of.regType !== 'GOVERNMENT') return null;
  return of.programmeCode ? '정부 지원' : '공공 패키지';
}
