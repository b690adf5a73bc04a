import type { SlotProps } from '@workation/shared/slots/props';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import NetPrice from './net-price';
import { useApplicants } from './use-applicants';

/** The net price on the confirmation page, with the choice of who applies. */
export default function SubsidyRequest(props: SlotProps['mf-packages.subsidy-request']): ReactNode {
  const { packageId, headcount, isBooked } = props;
  const applicants = useApplicants(packageId, headcount);
  const forget = useEffectEvent(applicants.forget);
  useEffect(() => {
    if (isBooked) forget();
  }, [isBooked]);
  return <NetPrice {...props} applicants={applicants.chosen} onApplicants={applicants.choose} />;
}
