import { useDraft } from '@workation/shared/forms/use-draft';
import { useState } from 'react';
import type { Applicants } from '../subsidy/applicant-fields';
import type { Draft } from './draft';

interface KeptApplicants {
  chosen: Partial<Applicants>;
  choose(applicants: Applicants): void;
  forget(): void;
}

/** Who applies for the subsidy, kept while the member goes back to change the stay. */
export function useApplicants({ packageId, selection }: Draft): KeptApplicants {
  const { restored, keep, drop } = useDraft<Partial<Applicants>>(
    `mf-packages:applicants-${packageId}`,
  );
  const [chosen, setChosen] = useState(restored ?? {});
  return {
    chosen,
    choose({ participants, employerRegion }) {
      // "Everyone" goes on meaning everyone when the party grows.
      const isEveryone = participants === selection.headcount;
      const next = { participants: isEveryone ? undefined : participants, employerRegion };
      setChosen(next);
      keep(next);
    },
    forget: drop,
  };
}
