import { ApiError, api } from '@workation/shared/client';
import type {
  RosterChoices,
  RosterLayout,
  RosterPreview,
} from '@workation/shared/contracts/subsidy/teams';
import { useAction } from '@workation/shared/forms/use-action';
import type { RosterColumn } from '@workation/shared/rules/subsidy/rule';
import { useState } from 'react';

interface Reading {
  file: File;
  choices: RosterChoices;
}

export interface Roster {
  /** The last one, which stays in view while a correction is on its way. */
  preview?: RosterPreview;
  layout?: RosterLayout;
  error: Error | null;
  isPending: boolean;
  read(file: File): void;
  forget(): void;
  retry?(): void;
  chooseSheet(sheet: number): void;
  chooseColumn(index: number, holds: RosterColumn): void;
  chooseKind(row: number, companion: boolean): void;
}

const GUESS: RosterChoices = { columns: [], participants: [], companions: [] };

const layoutIn = (error: unknown): RosterLayout | undefined =>
  error instanceof ApiError ? (error.details.layout as RosterLayout | undefined) : undefined;

/** A roster's preview, and the booker's corrections to it. The server reads the file again for each. */
export function useRoster(id: number): Roster {
  const [shown, setShown] = useState<Pick<Roster, 'preview' | 'layout'>>({});
  const action = useAction<Reading, RosterPreview>({
    send: ({ file, choices }) =>
      api('POST /api/subsidy/bookings/{id}/roster', {
        params: { id },
        files: [file],
        form: choices,
      }),
  });
  const last = action.variables;

  function send(reading: Reading): void {
    action.mutate(reading, {
      onSuccess: (preview) => setShown({ preview, layout: preview.layout }),
      onError: (error) => setShown((before) => ({ layout: layoutIn(error) ?? before.layout })),
    });
  }
  function correct(change: (choices: RosterChoices) => Partial<RosterChoices>): void {
    if (last) send({ ...last, choices: { ...last.choices, ...change(last.choices) } });
  }
  const chosenColumns = ({ columns }: RosterChoices): RosterColumn[] =>
    columns.length > 0
      ? columns
      : (shown.layout?.columns ?? []).map(({ holds }) => holds as RosterColumn);
  const isPassing =
    action.isError && !(action.error instanceof ApiError && action.error.status === 400);

  return {
    ...shown,
    error: action.error,
    isPending: action.isPending,
    read(file) {
      setShown({});
      send({ file, choices: GUESS });
    },
    forget() {
      setShown({});
      action.reset();
    },
    retry: isPassing ? () => correct(() => ({})) : undefined,
    chooseSheet: (sheet) => correct(() => ({ ...GUESS, sheet })),
    // Only one column can hold each thing, so it moves here.
    chooseColumn: (index, holds) =>
      correct((choices) => ({
        columns: chosenColumns(choices).map((before, at) => {
          if (at === index) return holds;
          return before === holds ? 'ignored' : before;
        }),
      })),
    chooseKind: (row, companion) =>
      correct(({ participants, companions }) => {
        const others = (rows: number[]): number[] => rows.filter((other) => other !== row);
        return companion
          ? { participants: others(participants), companions: [...others(companions), row] }
          : { participants: [...others(participants), row], companions: others(companions) };
      }),
  };
}
