import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';
import type { Inquiry, InquirySubject } from '@workation/shared/contracts/support/inquiries';
import { type Action, useAction } from '@workation/shared/forms/use-action';

/** The whole list is fetched at once; filtering and paging happen in the browser. */
const FETCH_SIZE = 9999;
const INQUIRIES = 'inquiries';

export interface QuestionValues {
  categoryId: number | undefined;
  questionTitle: string;
  questionContent: string;
  files: File[];
}

export const draftNameOf = (id: number): string => `inquiry-${id}`;

/** One for each subject, so that words meant for the operators never turn up in a form to a host. */
export const newDraftName = (subject: InquirySubject | undefined): string =>
  subject ? `inquiry-new-${subject.packageId}-${subject.bookingId ?? 0}` : 'inquiry-new';

/** `sort` is `field,direction`. */
export function useInquiries(sort: string): UseQueryResult<Inquiry[]> {
  return useQuery({
    queryKey: [INQUIRIES, 'list', sort],
    queryFn: () => api('GET /api/qna', { query: { page: 0, size: FETCH_SIZE, sort } }),
    select: ({ content }) => content,
    placeholderData: keepPreviousData,
  });
}

export function useInquiry(id: string): UseQueryResult<Inquiry> {
  return useQuery({
    queryKey: [INQUIRIES, id],
    queryFn: () => api('GET /api/qna/{id}', { params: { id } }),
  });
}

type Edit = QuestionValues & { id: number; version?: number };

interface InquiryChanges {
  edit: Action<Edit>;
  remove: Action<number>;
  removeFile: Action<number>;
}

function toUpload({ files, categoryId, ...text }: Omit<Edit, 'id'>) {
  return { form: { ...text, categoryId: String(categoryId) }, files };
}

async function sendEdit({ id, ...values }: Edit, key: string): Promise<Inquiry> {
  const params = { id };
  const headers = { 'idempotency-key': key };
  try {
    return await api('PUT /api/qna/{id}', { params, ...toUpload(values), headers });
  } catch (error) {
    if (!hasErrorCode(error, 'COMMON-0011')) throw error;
    // An earlier send was saved though its reply was lost, so this one is an edit of that.
    const { filesUrl } = await api('GET /api/qna/{id}', { params });
    const isAttached = ({ name, size }: File): boolean =>
      filesUrl.some((file) => file.orgName === name.normalize() && file.size === size);
    const files = values.files.filter((file) => !isAttached(file));
    return sendEdit({ ...values, id, files, version: error.details.saved as number }, `${key}+`);
  }
}

export function useFileInquiry(subject: InquirySubject | undefined): Action<QuestionValues> {
  const client = useQueryClient();
  const about = { packageId: subject?.packageId, bookingId: subject?.bookingId ?? undefined };
  return useAction({
    send(values, { headers }) {
      const { form, files } = toUpload(values);
      return api('POST /api/qna', { form: { ...form, ...about }, files, headers });
    },
    draft: newDraftName(subject),
    onSettled: () => client.invalidateQueries({ queryKey: [INQUIRIES] }),
  });
}

export function useInquiryChanges(editedId?: number): InquiryChanges {
  const client = useQueryClient();
  // After a refusal too, since its usual cause is an answer that this page has not seen.
  const onSettled = (): Promise<void> => client.invalidateQueries({ queryKey: [INQUIRIES] });
  return {
    edit: useAction({
      send: (edit, { headers }) => sendEdit(edit, headers['idempotency-key']),
      draft: editedId === undefined ? undefined : draftNameOf(editedId),
      onSettled,
    }),
    remove: useAction({
      send: (id, { headers }) => api('DELETE /api/qna/{id}', { params: { id }, headers }),
      onSettled,
    }),
    removeFile: useAction({
      send: (fileId, { headers }) =>
        api('DELETE /api/qna/file/{fileId}', { params: { fileId }, headers }),
      onSettled,
    }),
  };
}
