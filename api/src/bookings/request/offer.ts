import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';

export interface OfferedOption {
  optionId: number;
  productName: string;
  name: string;
  productCategory: string;
  price: number;
  capacity: number | null;
}

/** A published package as it is sold right now. */
export interface Offer {
  packageId: number;
  packageName: string;
  hostId: number;
  hostName: string;
  regType: string;
  agency: string | null;
  programmeCode: string | null;
  options: OfferedOption[];
}

/** One statement, so that the package and all its prices come from the same moment. */
export async function readOffer(db: Db, packageId: number): Promise<Offer> {
  const rows = await db
    .selectFrom('packages')
    .innerJoin('businesses', 'businesses.packageId', 'packages.id')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select([
      'packages.name as packageName',
      'hostId',
      'hostName',
      'regType',
      'agency',
      'programmeCode',
      'options.id as optionId',
      'businesses.name as productName',
      'options.name',
      'businesses.category as productCategory',
      'price',
      'capacity',
    ])
    .where('packages.id', '=', packageId)
    .where('packages.status', '=', 'PUBLISHED')
    .execute();
  const [first] = rows;
  if (!first) throw new Refusal('BOOKING-0002');
  const { packageName, hostId, hostName, regType, agency, programmeCode } = first;
  return {
    packageId,
    packageName,
    hostId,
    hostName,
    regType,
    agency,
    programmeCode,
    options: rows,
  };
}
