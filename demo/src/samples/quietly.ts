import type { Services } from '@workation/api/platform';
import { type Day, startOfDayInSeoul } from '@workation/shared/rules/dates';

/** The same services with no mail and no limits, and with the clock stopped on `day`. */
export function quietlyOn(services: Services, day: Day): Services {
  return {
    ...services,
    jobs: { ...services.jobs, send: async () => undefined },
    settings: { ...services.settings, RATE_LIMIT: 'off' },
    clock: { now: () => startOfDayInSeoul(day), today: () => day },
  };
}

export async function demoMemberId({ db }: Services, email: string): Promise<number> {
  const member = db.selectFrom('members').select('id').where('email', '=', email);
  return (await member.executeTakeFirstOrThrow()).id;
}
