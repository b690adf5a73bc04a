import type { Scenario } from './scenario';

export const qrcodeScenarios: Scenario[] = [];
