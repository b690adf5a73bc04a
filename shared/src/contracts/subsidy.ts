import { claimsContract } from './subsidy/claims';
import { programmesContract } from './subsidy/programmes';
import { teamsContract } from './subsidy/teams';

export const subsidyContract = {
  ...programmesContract,
  ...teamsContract,
  ...claimsContract,
};
