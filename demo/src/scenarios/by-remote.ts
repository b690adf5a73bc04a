import { accountScenarios } from './account';
import { conditions } from './conditions';
import { packagesScenarios } from './packages';
import { qnaScenarios } from './qna';
import { qrcodeScenarios } from './qrcode';
import type { Scenario } from './scenario';
import { subsidyScenarios } from './subsidy';

const BY_REMOTE = new Map<string, Scenario[]>([
  ['mf-packages', packagesScenarios],
  ['mf-account', accountScenarios],
  ['mf-qna', qnaScenarios],
  ['mf-qrcode', qrcodeScenarios],
  ['mf-subsidy', subsidyScenarios],
]);

/** A new remote runs alone on the demo seed until it has scenarios of its own. */
const SEED_ONLY: Scenario[] = [{ name: 'typical', label: '기본', prepare: async () => '' }];

/** The scenarios that store data for a remote. */
export function ownScenariosOf(remote: string): Scenario[] {
  return BY_REMOTE.get(remote) ?? SEED_ONLY;
}

/** All that QA can choose: the remote's own, then the conditions, which every remote has. */
export function scenariosOf(remote: string): Pick<Scenario, 'name' | 'label'>[] {
  return [...ownScenariosOf(remote), ...conditions];
}
