import { buffer } from 'node:stream/consumers';
import { type Router, type Services, Refusal } from '../../platform';
import { parseRoster } from '../roster/parse-roster';
import { bookedGrant, bookedSeat } from './access';
import { addPeople, assertEditable, fitIntoTeam, removePerson } from './roster-changes';

export function rosterRoutes(router: Router, services: Services): void {
  const { db, clock, files } = services;
  const deleteFiles = (keys: string[]) => Promise.all(keys.map((key) => files.delete(key)));

  router.handle('POST /api/subsidy/bookings/{id}/roster', async ({ caller, params, uploads }) => {
    const grant = await bookedGrant(db, params.id, caller.id);
    assertEditable(grant, clock.today());
    const stored = uploads[0] && (await files.get(uploads[0].key));
    if (!stored) throw new Refusal('SUBSIDY-0010', '명단 파일을 선택해 주세요.');
    const bytes = await buffer(stored.stream);
    await deleteFiles(uploads.map(({ key }) => key));
    return { rows: fitIntoTeam(grant, await parseRoster(bytes)) };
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
