import { apiAreas, buildApp } from '@workation/api';
import { type Services, createEvents, runSweeps } from '@workation/api/platform';
import { createStage } from '@workation/shared/scenarios/stage';
import { createBackstage } from '../../scenarios';
import { quietlyOn } from '../quietly';
import { keepBooks } from './books';
import { gatherCast } from './cast';
import { guestsClaims } from './claims';
import { hostsDay } from './hosts-day';
import { inquiries } from './inquiries';
import { membersStories } from './member';
import { pastStays } from './past-stays';
import { createTimeline } from './timeline';

/**
 * Plays the last weeks through the product's own calls, so that rooms, money and budgets agree. The
 * site's server is outside the seed's transaction, so they go to one of their own, which never listens.
 */
export async function seedHistory(real: Services): Promise<void> {
  const time = createTimeline(real.clock.now());
  const today = time.day(0);
  const quiet = quietlyOn(real, today);
  const nothing = async (): Promise<void> => undefined;
  const services: Services = {
    ...quiet,
    clock: time.clock,
    events: createEvents(),
    jobs: { ...quiet.jobs, create: nothing, work: nothing, hurry: nothing },
    areas: apiAreas.map((area) => ({ ...area, plainRoutes: undefined })),
  };
  const app = await buildApp(services);
  try {
    const stage = createStage(createBackstage({ app, services }, 0), { memberId: 0, today });
    const cast = await gatherCast(services, stage, time);
    const tellers = [pastStays, guestsClaims, membersStories, hostsDay, inquiries];
    await time.play([keepBooks(cast), ...tellers.flatMap((tell) => tell(cast))]);
    // Otherwise the site's first sweep would mail the reminders that are due.
    await runSweeps(services);
  } finally {
    await app.close();
  }
}
