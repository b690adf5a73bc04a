import { type MovableClock, type Services, runSweeps, validate } from '@workation/api/platform';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { betweenScenarios } from './scenarios';

const BAD_TIME = 'now에는 2027-03-08T10:00:00+09:00 같은 ISO 시각이나 null을 보내 주세요.';

const move = z.object({
  now: z.iso
    .datetime({ offset: true, error: BAD_TIME })
    .regex(/^20\d\d-/, '2000년부터 2099년 사이의 시각을 보내 주세요.')
    .nullable(),
});

export function serveClock(app: FastifyInstance, services: Services, clock: MovableClock): void {
  app.get('/demo/clock', async () => ({ now: clock.now() }));

  app.put('/demo/clock', async (request) => {
    const { now } = validate(move, request.body ?? {});
    await betweenScenarios(() => {
      clock.moveTo(now === null ? null : new Date(now));
      return runSweeps(services);
    });
    return { now: clock.now() };
  });
}
