import { useDraft } from '@workation/shared/forms/use-draft';
import { useState } from 'react';
import type { Applicants } from './applicant-fields';

interface KeptApplicants {
  chosen: Partial<Applicants>;
  choose(applicants: Applicants): void;
  forget(): void;
}

/** Who applies for the subsidy, kept while the member goes back to change the stay. */
export function useApplicants(packageId: number, headcount: number): KeptApplicants {
  const { restored, keep, drop } = useDraft<Partial<Applicants>>(
    `mf-subsidy:applicants-${packageId}`,
  );
  const [chosen, setChosen] = useState(restored ?? {});
  return {
    chosen,
    choose({ participants, employerRegion }) {
      // "Everyone" goes on meaning everyone when the party grows.
      const isEveryone = participants === headcount;
      const next = { participants: isEveryone ? undefined : participants, employerRegion };
      setChosen(next);
      keep(next);
    },
    forget: drop,
  };
}
