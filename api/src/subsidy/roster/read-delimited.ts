import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { CsvError, parse } from 'csv-parse';
import { headerScore } from './columns';
import { HEADER_SEARCH_ROWS, type SheetRow, assertFewRows, unreadable } from './sheet';

const DELIMITERS = ['\t', ',', ';', '|'];
/** Excel's 16,384 columns fit, when most are empty. */
const MAX_LINE_LENGTH = 20_000;
const PIECE_BYTES = 32 * 1024;
const HAS_CONTENT = /[^\s,;|"]/;

interface Lines {
  text: string;
  /** The file's own number for each line that was kept. */
  numbers: number[];
}

/** Excel may append a million empty rows, which are dropped before any parsing. */
function linesWithContent(text: string): Lines {
  const kept: string[] = [];
  const numbers: number[] = [];
  let quoted = false;
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const oddQuotes = line.includes('"') && line.split('"').length % 2 === 0;
    if (HAS_CONTENT.test(line) || (oddQuotes && quoted)) {
      if (line.length > MAX_LINE_LENGTH) {
        throw unreadable(`${index + 1}행이 너무 깁니다. 한 줄에 한 사람씩 적어 주세요.`);
      }
      assertFewRows(kept.push(line));
      numbers.push(index + 1);
    }
    if (oddQuotes) quoted = !quoted;
  });
  return { text: kept.join('\n'), numbers };
}

/** Lets other requests in between the pieces of a large file. */
async function* inPieces(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    yield bytes.subarray(at, at + PIECE_BYTES);
    await setImmediate();
  }
}

async function split(
  { text, numbers }: Lines,
  delimiter: string,
  limit?: number,
): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let nextLine = 0;
  const parser = parse({
    delimiter,
    relaxColumnCount: true,
    relaxQuotes: true,
    // A tab is white space, so trimming would swallow an empty first cell.
    ltrim: delimiter !== '\t',
    onRecord(cells: string[], { lines }) {
      const number = numbers[nextLine] ?? lines;
      rows.push({ number, cells: cells.slice(0, ROSTER_LIMITS.maxColumns) });
      nextLine = lines;
      return null;
    },
  });
  try {
    await pipeline(inPieces(limit ? text.split('\n', limit).join('\n') : text), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (limit) return rows;
    throw unreadable(`${numbers[nextLine]}행의 큰따옴표(")가 닫히지 않았습니다.`);
  }
  return rows;
}

/** The delimiter is the one that reveals a header, or else the one that gives the most cells. */
export async function readDelimited(text: string): Promise<SheetRow[]> {
  const lines = linesWithContent(text);
  const trials = [];
  for (const delimiter of DELIMITERS) {
    const sample = await split(lines, delimiter, HEADER_SEARCH_ROWS);
    trials.push({
      delimiter,
      header: Math.max(0, ...sample.map(({ cells }) => headerScore(cells))),
      splitRows: sample.filter(({ cells }) => cells.length > 1).length,
    });
  }
  const [best] = trials.sort((a, b) => b.header - a.header || b.splitRows - a.splitRows);
  return split(lines, best?.delimiter ?? ',');
}
