import type { RosterChoices, RosterPreview } from '@workation/shared/contracts/subsidy/teams';
import { type Services, type Upload, Refusal, createLanes, readWhole } from '../../platform';
import type { Grant } from '../budget/grants';
import { parseRoster } from '../roster/parse-roster';
import { fitInto, isListed } from './fit';
import { roomOf } from './roster-changes';

const inTurn = createLanes({ count: 1, maxWaitMs: 45_000, tooBusy: new Refusal('SUBSIDY-0016') });

/** Stores nothing, so the file comes again with each correction. */
export async function previewRoster(
  { files }: Services,
  grant: Grant,
  upload: Upload | undefined,
  choices: RosterChoices,
): Promise<RosterPreview> {
  if (!upload) throw new Refusal('SUBSIDY-0010', '명단 파일을 선택해 주세요.');
  const { rows, ...reading } = await inTurn(async () =>
    parseRoster((await readWhole(files, upload.key))!, choices),
  );
  await files.delete(upload.key);
  const room = roomOf(grant);
  const listed = rows.filter((row) => isListed(room, row));
  const newcomers = rows.filter((row) => !listed.includes(row));
  return {
    ...reading,
    rows: fitInto(room, newcomers),
    alreadyListed: listed.map(({ name }) => name),
  };
}
