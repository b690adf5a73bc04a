import { readFile } from 'node:fs/promises';
import { parseRoster } from './parse-roster';

function verdictOf({ companion, problems, isKindInDoubt, isHidden }) {
  if (isHidden) return 'hidden';
  if (problems.length > 0) return isKindInDoubt && problems.length === 1 ? 'question' : problems[0];
  return companion ? 'companion' : 'participant';
}

const THREE = ['participant', 'participant', 'participant'];

test.each([
  ['merged-kind', ['participant', 'companion', 'companion']],
  ['companion-name', ['question', 'participant', 'participant']],
  ['brings-family', ['question', 'participant', 'participant']],
  ['companion-table-below', ['participant', 'participant', 'companion']],
  ['filtered-row', ['participant', 'hidden', 'participant']],
  ['named-range', ['participant', 'participant']],
  ['hancell-style', THREE],
  ['openpyxl-note', THREE],
  ['two-row-header', THREE],
  ['second-sheet-codes', THREE],
  ['sosok-and-buseo', THREE],
  ['numbered-blank-rows', THREE],
  ['note-column-no-heading', THREE],
])('%s.xlsx gives %j', async (name, verdicts) => {
  const { rows } = await parseRoster(
    await readFile(new URL(`fixtures/${name}.xlsx`, import.meta.url)),
  );
  expect(rows.map(verdictOf)).toEqual(verdicts);
});
