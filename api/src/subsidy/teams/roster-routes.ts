import type { Router, Services } from '../../platform';
import { bookedGrant, bookedSeat } from './access';
import { addPeople, assertEditable, removePerson } from './roster-changes';
import { previewRoster } from './roster-preview';

export function rosterRoutes(router: Router, services: Services): void {
  const { db, clock, files } = services;
  const deleteFiles = (keys: string[]) => Promise.all(keys.map((key) => files.delete(key)));

  router.handle('POST /api/subsidy/bookings/{id}/roster', async (call) => {
    const { caller, params, form, uploads } = call;
    const grant = await bookedGrant(db, params.id, caller.id);
    assertEditable(grant, clock.today());
    return previewRoster(services, grant, uploads[0], form);
  });

  router.handle('POST /api/subsidy/bookings/{id}/people', async (call) => {
    const { caller, params, body, once } = call;
    await once(async (trx) =>
      addPeople(services, trx, await bookedGrant(trx, params.id, caller.id), body.people),
    );
    return { message: `${body.people.length}명을 명단에 추가했습니다.` };
  });

  router.handle('PUT /api/subsidy/people/{id}', async ({ caller, params, body, once }) => {
    const keys = await once(async (trx) => {
      const seat = await bookedSeat(trx, params.id, caller.id);
      const removed = await removePerson(services, trx, seat);
      const people = seat.grant.people.filter((person) => person !== seat.person);
      await addPeople(services, trx, { ...seat.grant, people }, [body]);
      return removed;
    });
    await deleteFiles(keys);
    return { message: '명단을 교체했습니다.' };
  });

  router.handle('DELETE /api/subsidy/people/{id}', async ({ caller, params, once }) => {
    const keys = await once(async (trx) =>
      removePerson(services, trx, await bookedSeat(trx, params.id, caller.id)),
    );
    await deleteFiles(keys);
    return { message: '명단에서 뺐습니다.' };
  });
}
