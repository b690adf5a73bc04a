import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { InquirySubject } from '@workation/shared/contracts/support/inquiries';

/** As the address has them. */
export interface About {
  packageId?: string;
  bookingId?: string;
}

export function useSubject(query: About): UseQueryResult<InquirySubject | null> {
  return useQuery({
    queryKey: ['subject', query],
    queryFn: () => api('GET /api/qna/subject', { query }),
    select: ({ subject }) => subject,
  });
}
