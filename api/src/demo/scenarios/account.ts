import type { Scenario } from './scenario';

export const accountScenarios: Scenario[] = [];
