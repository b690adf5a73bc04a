import type { Scenario } from './scenario';

export const packagesScenarios: Scenario[] = [];
