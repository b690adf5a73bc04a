import type { Scenario } from './scenario';

export const qnaScenarios: Scenario[] = [];
