import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { formatWon } from '@workation/shared/rules/price';

export function countParticipants({ people }: Team): number {
  return people.filter(({ companion }) => !companion).length;
}

/** What filling the roster would bring, while it can still be filled. */
export function ifRosterWereFull(team: Team): string {
  const { editable, seats, expected, expectedIfFull = expected } = team;
  if (!editable || countParticipants(team) >= seats || expectedIfFull <= expected) return '';
  return `${seats}명을 모두 명단에 넣으면 예상 지원금은 ${formatWon(expectedIfFull)}입니다. `;
}
