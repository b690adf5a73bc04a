import { type Router, type Services, asDownload } from '../platform';

export function dataDownloadRoutes(router: Router, services: Services): void {
  const { db, clock, areas } = services;

  router.handle('GET /api/member/data', async ({ caller, reply }) => {
    const data: Record<string, unknown> = { exportedAt: clock.now() };
    for (const { privacy } of areas) {
      Object.assign(data, await privacy?.export?.(db, caller.id, services));
    }
    const name = `워케이션 내 데이터 ${clock.today()}.json`;
    return asDownload(reply, name, 'application/json; charset=utf-8').send(
      JSON.stringify(data, null, 2),
    );
  });
}
