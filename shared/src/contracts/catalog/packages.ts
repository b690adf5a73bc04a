import { z } from 'zod';
import { won } from '../fields';

const count = z.number().int();

export const photo = z.object({
  fileUrl: z.string(),
  /** The same picture at several widths, for an `img` element's `srcset`. */
  srcSet: z.string(),
  alt: z.string(),
});

export const officeFacts = z.object({
  desks: count.nullable(),
  monitors: count.nullable(),
  meetingRooms: count.nullable(),
  hours: z.string().nullable(),
  wifiMbps: count.nullable().optional(),
  /** Guests can get in at any hour. */
  openAllDay: z.boolean().nullable().optional(),
});

/** The mean of the reviews' scores for the stay, from 1 to 5. */
export const rating = z.object({ average: z.number(), count });

export const packageOption = z.object({
  id: count,
  name: z.string(),
  price: won,
  /** Guests in one room; null outside accommodation. */
  capacity: count.nullable(),
  /** Weekend or dated prices are set, so `price` is only the base. */
  hasRates: z.boolean().optional(),
  /** This and the next two describe a room. */
  beds: z.string().nullable().optional(),
  sizeM2: count.nullable().optional(),
  photo: photo.nullable().optional(),
});

export const packageBusiness = z.object({
  id: count,
  category: z.string(),
  business: z.object({
    name: z.string(),
    address: z.string(),
    latitude: z.number().nullable(),
    longitude: z.number().nullable(),
  }),
  files: z.array(photo),
  /** Sanitised HTML. */
  detail: z.string(),
  facts: officeFacts.nullable(),
  /** Cheapest first. */
  options: z.array(packageOption),
});

const packageBasics = z.object({
  id: count,
  name: z.string(),
  regType: z.string(),
  agency: z.string().nullable(),
  programmeCode: z.string().nullable(),
  region: z.string(),
  city: z.string().nullable(),
  address: z.string(),
  minPrice: won.nullable(),
  composition: z.string(),
  hashTag: z.string(),
  wishlist: z.boolean(),
  files: z.array(photo),
  parking: z.boolean().optional(),
  pets: z.boolean().optional(),
  /** Null until it has a review. */
  rating: rating.nullable().optional(),
});

export const packageSummary = packageBasics.extend({
  officeFacts: officeFacts.extend({ name: z.string() }).nullable(),
  /** The cheapest free rooms for the dates and party searched, with any surcharge included. */
  stay: z
    .object({
      nights: count,
      rooms: count,
      total: won,
      /** Those rooms, as a booking would name them. */
      options: z.array(z.object({ id: count, quantity: count })).optional(),
    })
    .nullable(),
});

export const packageDetail = packageBasics.extend({
  guidance: z.string(),
  caution: z.string(),
  /** What the price includes, one item a line. */
  included: z.string().optional(),
  checkInTime: z.string().nullable().optional(),
  checkOutTime: z.string().nullable().optional(),
  /** A booking needs no approval, and goes straight to payment. */
  instantBooking: z.boolean().optional(),
  /** A JPEG, since messengers show no newer format. */
  previewImageUrl: z.string().nullable(),
  host: z.object({
    name: z.string(),
    representative: z.string(),
    businessNo: z.string(),
    address: z.string(),
    phone: z.string(),
    email: z.string(),
  }),
  office: packageBusiness.nullable(),
  accommodation: packageBusiness.nullable(),
  restaurants: z.array(packageBusiness),
  activities: z.array(packageBusiness),
});

/** Where a guest goes first, as the package stands now. It says nothing about the guest. */
export const arrival = z.object({
  name: z.string(),
  address: z.string(),
  /** The host's, as digits. */
  phone: z.string(),
  photo: photo.nullable(),
  /** `HH:MM`. Null without a room, or until the host sets it. */
  checkInTime: z.string().nullable(),
  checkOutTime: z.string().nullable(),
  /** An office's, for a booking without a room. */
  hours: z.string().nullable(),
});

export const availability = z.object({
  options: z.array(
    z.object({
      id: count,
      /** Free rooms on every night that `nights` does not name. */
      rooms: count,
      nights: z.record(z.string(), count),
    }),
  ),
});

export const rateCalendar = z.object({
  days: z.array(
    z.object({ day: z.string(), isWeekend: z.boolean(), holiday: z.string().nullable() }),
  ),
  /** Cheapest first. A minimum stay is that of a stay which begins on the night. */
  rooms: z.array(
    z.object({
      id: count,
      name: z.string(),
      nights: z.array(z.object({ night: z.string(), price: won, minNights: count })),
    }),
  ),
});

export type RateCalendar = z.infer<typeof rateCalendar>;
export type Arrival = z.infer<typeof arrival>;
export type Photo = z.infer<typeof photo>;
export type Rating = z.infer<typeof rating>;
export type OfficeFacts = z.infer<typeof officeFacts>;
export type PackageOption = z.infer<typeof packageOption>;
export type PackageBusiness = z.infer<typeof packageBusiness>;
export type PackageSummary = z.infer<typeof packageSummary>;
export type PackageDetail = z.infer<typeof packageDetail>;
export type Availability = z.infer<typeof availability>;
