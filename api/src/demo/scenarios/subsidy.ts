import type { Scenario } from './scenario';

export const subsidyScenarios: Scenario[] = [];
