export { subsidyArea } from './area';
export type { Grant } from './budget/grants';
export { assignAgency } from './programmes/agency';
export type { Terms } from './programmes/judge';
export { type Prospect, prospectOf, shortestSupportedStay } from './programmes/prospect';
export type { ProgrammeRow } from './tables';
export { invitationToken } from './teams/invitations';
