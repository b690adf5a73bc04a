import type { PackageSummary } from '../contracts/catalog/packages';
import type { Day } from '../rules/dates';
import type { Stage } from './stage';

/** The demo starts with at least this many, and whatever a tester adds comes after them. */
const SAMPLE_COUNT = 24;
const PAGE_SIZE = 50;

async function packagesOnSale({ as }: Stage): Promise<PackageSummary[]> {
  const all: PackageSummary[] = [];
  for (let page = 0, isLast = false; !isLast; page++) {
    const query = { page, size: PAGE_SIZE };
    const { content, last } = await as('anonymous')('GET /api/package', { query });
    all.push(...content);
    isLast = last;
  }
  return all.sort((a, b) => a.id - b.id);
}

/** One of the demo's own packages, counting from the oldest, or back from the newest if negative. */
export async function samplePackage(stage: Stage, nth: number): Promise<PackageSummary> {
  const found = (await packagesOnSale(stage)).slice(0, SAMPLE_COUNT).at(nth);
  if (!found) throw new Error('판매 중인 패키지가 모자랍니다. 패키지를 다시 게시해 주세요.');
  return found;
}

export async function packageOfProgramme(stage: Stage, code: string): Promise<PackageSummary> {
  const found = (await packagesOnSale(stage)).find(({ programmeCode }) => programmeCode === code);
  if (!found) throw new Error(`${code} 사업의 패키지가 없습니다. 패키지를 다시 게시해 주세요.`);
  return found;
}

/** The packages that `host@example.com` has on sale, oldest first. */
export async function packagesOfHost({ as }: Stage): Promise<{ id: number; regType: string }[]> {
  const query = { status: 'PUBLISHED', size: PAGE_SIZE } as const;
  const { content } = await as('host')('GET /api/console/packages', { query });
  return content.sort((a, b) => a.id - b.id);
}

/** Puts on sale exactly `left` more of each kind of room than is booked on these nights. */
export async function leaveRooms(
  { as }: Stage,
  packageId: number,
  nights: Day[],
  left: number,
): Promise<void> {
  const operator = as('operator');
  for (const night of nights) {
    const { rooms } = await operator('GET /api/console/packages/{id}/stock', {
      params: { id: packageId },
      query: { month: night.slice(0, 'YYYY-MM'.length) },
    });
    for (const { id, nights: month } of rooms) {
      const { held = 0, sold = 0 } = month.find((one) => one.night === night) ?? {};
      const body = { from: night, to: night, quantity: held + sold + left };
      await operator('PUT /api/console/options/{id}/stock', { params: { id }, body });
    }
  }
}
