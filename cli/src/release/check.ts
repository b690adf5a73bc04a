import {
  type ApiDocument,
  breakingChanges,
  currentDocument,
  operationsOf,
} from '@workation/gateway/api-shapes';
import type { Problem } from '@workation/shared/contracts/releases';
import { openBuild } from './build';
import { describeProblems, describeWarnings } from './describe';
import { readDocument } from './openapi/document';
import { ReleaseError } from './release-error';
import { type SiteClient, type SiteOptions, connect } from './site-client';

const REMEDY =
  'Keep the operation as it is until neither the live version nor its rollback target calls it.';

async function checkBuild(site: SiteClient, folder: string): Promise<Problem[]> {
  const manifest = { ...(await openBuild(folder)) };
  const { problems, warnings } = await site.call('POST /api/releases/check', {
    body: { manifest },
  });
  for (const line of describeWarnings(warnings)) console.error(line);
  return problems;
}

/** Judges a new API only by the operations that some version in service calls. */
async function checkApi(site: SiteClient, candidate: ApiDocument): Promise<Problem[]> {
  const needs = await site.call('GET /api/releases/needs', {});
  const changes = breakingChanges((await site.apiDocument()) as ApiDocument, candidate);
  const offered = operationsOf(candidate);
  const harmTo = (operation: string): string[] =>
    offered.has(operation)
      ? changes.filter((other) => other.operation === operation).map(({ change }) => change)
      : ['the operation is missing'];
  return needs.flatMap(({ release, operations }) =>
    operations.flatMap((operation) =>
      harmTo(operation).map((harm) => ({
        release,
        cause: `${operation}: ${harm}.`,
        remedy: REMEDY,
      })),
    ),
  );
}

export async function check(
  folder: string | undefined,
  options: SiteOptions & { api?: string },
): Promise<void> {
  if (folder && options.api)
    throw new ReleaseError('Give either a dist folder or --api, not both.');
  const site = connect(options);
  const problems = folder
    ? await checkBuild(site, folder)
    : await checkApi(site, options.api ? await readDocument(options.api) : currentDocument());
  const subject = folder ?? options.api ?? "This copy's API";
  if (problems.length > 0) {
    throw new ReleaseError(
      [`${subject} cannot go live:`, ...describeProblems(problems)].join('\n'),
    );
  }
  console.log(`${subject} can go live.`);
}
