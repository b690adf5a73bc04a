import { ApiError, api, hasErrorCode } from '@workation/shared/client';
import type { ManagedPackage, PackageReceipt } from '@workation/shared/contracts/catalog-console';
import { type PackageForm, toRequest } from './package-form';

export interface SaveRequest {
  /** A package that was never saved has none. */
  id: number | undefined;
  version: number;
  form: PackageForm;
}

export interface SaveOutcome {
  latest: ManagedPackage;
  /** The edit, when another save came first. Then nothing was written, and `latest` is that one. */
  unsaved?: PackageForm;
}

function withSavedIds(form: PackageForm, rowIds: PackageReceipt['rowIds']): PackageForm {
  const renumber = <Row extends { id: number }>(row: Row): Row => ({
    ...row,
    id: rowIds[row.id] ?? row.id,
  });
  return {
    ...form,
    businesses: form.businesses.map((business) => ({
      ...renumber(business),
      options: business.options.map(renumber),
    })),
  };
}

export async function sendPackage(request: SaveRequest, key: string): Promise<SaveOutcome> {
  const { id, version, form } = request;
  const content = toRequest(form);
  const headers = { 'idempotency-key': key };
  try {
    if (!id) return { latest: await api('POST /api/console/packages', { body: content, headers }) };
    const body = { version, content };
    return {
      latest: await api('PUT /api/console/packages/{id}', { params: { id }, body, headers }),
    };
  } catch (error) {
    if (hasErrorCode(error, 'COMMON-0011')) {
      // An earlier send was saved though its reply was lost, so this one is an edit of that.
      const { rowIds, ...saved } = error.details.saved as PackageReceipt;
      return sendPackage({ ...saved, form: withSavedIds(form, rowIds) }, `${key}+`);
    }
    // The form is the request's `content`, so its fields' names lack that step.
    if (error instanceof ApiError && typeof error.details.field === 'string')
      error.details.field = error.details.field.replace(/^content\./, '');
    if (!id || !hasErrorCode(error, 'CATALOG-0001')) throw error;
    return {
      latest: await api('GET /api/console/packages/{id}', { params: { id } }),
      unsaved: form,
    };
  }
}
