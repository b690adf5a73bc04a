import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Inquiry } from '@workation/shared/contracts/support/inquiries';

/** The whole list is fetched at once; filtering and paging happen in the browser. */
const FETCH_SIZE = 9999;
const INQUIRIES = 'inquiries';

export interface QuestionValues {
  categoryId: string;
  questionTitle: string;
  questionContent: string;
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
  file(form: QuestionValues, files: File[], requestKey: string): Promise<unknown>;
  edit(id: number, form: QuestionValues, files: File[]): Promise<unknown>;
  remove(id: number): Promise<unknown>;
  removeFile(fileId: number): Promise<unknown>;
}

export function useInquiryChanges(): InquiryChanges {
  const client = useQueryClient();
  // After a refusal too, since its usual cause is an answer that this page has not seen.
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: [INQUIRIES] });
  return {
    file: (form, files, requestKey) =>
      api('POST /api/qna', { form, files, headers: { 'idempotency-key': requestKey } }).finally(
        refresh,
      ),
    edit: (id, form, files) =>
      api('PUT /api/qna/{id}', { params: { id }, form, files }).finally(refresh),
    remove: (id) => api('DELETE /api/qna/{id}', { params: { id } }).finally(refresh),
    removeFile: (fileId) =>
      api('DELETE /api/qna/file/{fileId}', { params: { fileId } }).finally(refresh),
  };
}
