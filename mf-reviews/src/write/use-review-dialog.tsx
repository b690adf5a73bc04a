import { useDialogs } from '@workation/shared/host';
import { loadable } from '@workation/shared/ui/loadable';
import { type ReactNode, useState } from 'react';
import type { Subject } from './review-dialog';

const ReviewDialog = loadable(() => import('./review-dialog'));

/** The form is fetched on first use. Render `dialog` where a refreshed list cannot remove it. */
export function useReviewDialog(): { open(subject: Subject): void; dialog: ReactNode } {
  const [subject, setSubject] = useState<Subject>();
  const { toast } = useDialogs();
  return {
    open: (chosen) =>
      void ReviewDialog.preload().then(
        () => setSubject(chosen),
        () => toast('후기 작성 화면을 불러오지 못했습니다. 다시 눌러 주세요.', 'error'),
      ),
    dialog: subject && (
      <ReviewDialog
        key={'bookingId' in subject ? `stay-${subject.bookingId}` : subject.id}
        subject={subject}
        onClose={() => setSubject(undefined)}
      />
    ),
  };
}
