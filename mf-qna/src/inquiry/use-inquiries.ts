import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Inquiry } from '@workation/shared/contracts/support/inquiries';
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

interface InquiryChanges {
  file: Action<QuestionValues>;
  edit: Action<QuestionValues & { id: number }>;
  remove: Action<number>;
  removeFile: Action<number>;
}

function toUpload({ files, categoryId, ...text }: QuestionValues) {
  return { form: { ...text, categoryId: String(categoryId) }, files };
}

export function useInquiryChanges(): InquiryChanges {
  const client = useQueryClient();
  // After a refusal too, since its usual cause is an answer that this page has not seen.
  const onSettled = (): Promise<void> => client.invalidateQueries({ queryKey: [INQUIRIES] });
  return {
    file: useAction({
      send: (values, { headers }) => api('POST /api/qna', { ...toUpload(values), headers }),
      subject: () => 'new',
      onSettled,
    }),
    edit: useAction({
      send: ({ id, ...values }) =>
        api('PUT /api/qna/{id}', { params: { id }, ...toUpload(values) }),
      onSettled,
    }),
    remove: useAction({ send: (id) => api('DELETE /api/qna/{id}', { params: { id } }), onSettled }),
    removeFile: useAction({
      send: (fileId) => api('DELETE /api/qna/file/{fileId}', { params: { fileId } }),
      onSettled,
    }),
  };
}
