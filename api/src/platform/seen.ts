import { createHash } from 'node:crypto';
import type { ErrorCode } from '@workation/shared/errors';
import { Refusal } from './refusal';

const QUOTED_LENGTH = 60;

/** A record as its editor sees it: each value in words, under its Korean label. */
export type Facts = Record<string, string>;

/** For a record that counts no versions. It changes when a fact does, and fits an `integer`. */
export function versionOf(facts: Facts): number {
  return createHash('sha256').update(JSON.stringify(facts)).digest().readUInt32BE() >>> 1;
}

function quote(value = ''): string {
  const letters = [...value.replace(/\s+/g, ' ')];
  if (letters.length === 0) return '없음';
  return letters.slice(0, QUOTED_LENGTH).join('') + (letters.length > QUOTED_LENGTH ? '…' : '');
}

/** Old and new values, for the audit log: `상태: 접수 → 상담중`. */
export function describeChanges(before: Facts, after: Facts): string {
  return Object.keys({ ...before, ...after })
    .filter((label) => before[label] !== after[label])
    .map((label) => `${label}: ${quote(before[label])} → ${quote(after[label])}`)
    .join(' · ');
}

type Saved = ({ facts: Facts; version?: number } | { facts?: Facts; version: number }) & {
  code?: ErrorCode;
  /** Replaces the sentence that lists `facts`. */
  message?: string;
  details?: Record<string, unknown>;
};

/**
 * The stale-edit rule; call it under the record's lock. An edit that names the version it was made
 * from is refused once the record has moved on. The refusal says what is saved now and gives that
 * `version`, so to send again is a decision.
 */
export function assertSeen(seen: number | undefined, saved: Saved): void {
  const { facts, version = versionOf(facts ?? {}), code = 'COMMON-0012', details } = saved;
  if (seen === undefined || seen === version) return;
  const listed = Object.entries(facts ?? {}).map(([label, value]) => `${label}: ${quote(value)}`);
  const nowSaved =
    facts &&
    `그사이 내용이 바뀌어 처리하지 않았습니다. 지금 저장된 내용을 확인한 뒤 다시 눌러 주세요. (${listed.join(' · ')})`;
  const unabridged = Object.entries(facts ?? {}).filter(([, value]) => quote(value).endsWith('…'));
  throw new Refusal(code, saved.message ?? nowSaved, {
    ...details,
    version,
    ...(unabridged.length > 0 && { unabridged }),
  });
}
