import { z } from 'zod';
import { officeFacts, packageOption } from '../catalog/packages';
import { instant, won } from '../fields';

const whole = z.number().int();

export const uploadedPhoto = z.object({ key: z.string(), fileUrl: z.string() });

const photos = z.array(uploadedPhoto.extend({ alt: z.string() }));

const managedBusiness = officeFacts.extend({
  id: whole,
  category: z.string(),
  name: z.string(),
  address: z.string(),
  detail: z.string(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  hours: z.string(),
  photos,
  options: z.array(
    packageOption
      .omit({ hasRates: true, photo: true })
      .extend({ defaultRooms: whole, photo: uploadedPhoto.nullable().optional() }),
  ),
});

/** What an editor may change, in the shape that saving takes back. */
const packageContent = z.object({
  name: z.string(),
  regType: z.string(),
  agency: z.string(),
  programmeCode: z.string().nullable(),
  hostId: whole,
  region: z.string(),
  city: z.string().nullable(),
  address: z.string(),
  composition: z.string(),
  hashTag: z.string(),
  guidance: z.string(),
  caution: z.string(),
  checkInTime: z.string().nullable().optional(),
  checkOutTime: z.string().nullable().optional(),
  instantBooking: z.boolean().optional(),
  parking: z.boolean().optional(),
  pets: z.boolean().optional(),
  included: z.string().optional(),
  photos,
  businesses: z.array(managedBusiness),
  hostName: z.string(),
  hostRepresentative: z.string(),
  hostBusinessNo: z.string(),
  hostAddress: z.string(),
  hostPhone: z.string(),
  hostEmail: z.string(),
});

export const managedPackage = z.object({
  id: whole,
  status: z.string(),
  version: whole,
  updatedAt: instant,
  content: packageContent,
});

export const managedPackageRow = z.object({
  id: whole,
  status: z.string(),
  name: z.string(),
  regType: z.string(),
  region: z.string(),
  city: z.string().nullable(),
  minPrice: won.nullable(),
  leadHost: z.string(),
  coverUrl: z.string().nullable(),
  /** An operator picked it for the home page. */
  featured: z.boolean().optional(),
  updatedAt: instant,
});

export type ManagedPackage = z.infer<typeof managedPackage>;
export type ManagedPackageRow = z.infer<typeof managedPackageRow>;
export type PackageContent = z.infer<typeof packageContent>;
export type ManagedBusiness = z.infer<typeof managedBusiness>;
export type UploadedPhoto = z.infer<typeof uploadedPhoto>;
