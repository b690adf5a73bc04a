import type { Category } from '@workation/shared/rules/catalog';
import type { Day } from '@workation/shared/rules/dates';
import type { ColumnType, Generated } from 'kysely';
import type { Json } from '../platform';

export type PackageStatus = 'DRAFT' | 'PUBLISHED' | 'RETIRED';
export type RegType = 'GOVERNMENT' | 'PRIVATE';

declare module '../platform' {
  interface Tables {
    packages: {
      id: Generated<number>;
      /** The lead host, who approves for all of the package's businesses. */
      hostId: number;
      /** Only a published package can be found or booked. */
      status: Generated<PackageStatus>;
      /** Raised by each edit, so that a stale one can be refused. */
      version: Generated<number>;
      name: string;
      regType: Generated<RegType>;
      agency: string | null;
      programmeCode: string | null;
      /** With `city`, a name from the shared list of regions. */
      region: string;
      city: string | null;
      address: Generated<string>;
      composition: Generated<string>;
      /** Separated by spaces. */
      hashTag: Generated<string>;
      /** Plain text, as is `caution`. */
      guidance: Generated<string>;
      caution: Generated<string>;
      /** `HH:MM` */
      checkInTime: string | null;
      checkOutTime: string | null;
      instantBooking: Generated<boolean>;
      parking: Generated<boolean>;
      pets: Generated<boolean>;
      /** What the price includes: plain text, one item a line. */
      included: Generated<string>;
      /** When an operator picked it for the home page. */
      featuredAt: Date | null;
      /** The seller's identity, which the law says a guest must see before asking to book. */
      hostName: Generated<string>;
      hostRepresentative: Generated<string>;
      hostBusinessNo: Generated<string>;
      hostAddress: Generated<string>;
      hostPhone: Generated<string>;
      hostEmail: Generated<string>;
      /** The cheapest accommodation option, kept by triggers. */
      minPrice: ColumnType<number | null, never, never>;
      createdAt: Date;
      updatedAt: Date;
    };
    /** A package has at most one office and one accommodation. */
    businesses: {
      id: Generated<number>;
      packageId: number;
      category: Category;
      position: Generated<number>;
      name: string;
      address: Generated<string>;
      /** HTML, sanitised before it is stored. */
      detail: Generated<string>;
      latitude: number | null;
      longitude: number | null;
      /** This and the next five are an office's facts. */
      desks: number | null;
      monitors: number | null;
      meetingRooms: number | null;
      hours: string | null;
      wifiMbps: number | null;
      openAllDay: boolean | null;
    };
    options: {
      id: Generated<number>;
      businessId: number;
      name: string;
      price: number;
      /** A room's price on a weekend night that has no rate of its own. */
      weekendPrice: number | null;
      /** Guests in one room. Null outside accommodation. */
      capacity: number | null;
      /** Rooms on sale for any night that has no row in `roomNights`. */
      defaultRooms: Generated<number>;
      /** This and the next two describe a room. */
      beds: string | null;
      sizeM2: number | null;
      /** A key of `pictures`. */
      photoKey: string | null;
    };
    photos: {
      id: Generated<number>;
      packageId: number;
      /** Null for the package's own photos, which its card shows. */
      businessId: number | null;
      position: Generated<number>;
      /** Names the picture in its addresses. */
      key: string;
      alt: Generated<string>;
    };
    roomNights: {
      optionId: number;
      night: Day;
      onSale: number;
      /** Rooms that blocks and live bookings take, paid or not. */
      held: Generated<number>;
      /** Whether a host set `onSale` for this night, rather than it being the option's default. */
      custom: Generated<boolean>;
    };
    /** Rooms that a host keeps for a guest who did not book here. `endDate` is the check-out day. */
    roomBlocks: {
      id: Generated<number>;
      optionId: number;
      startDate: Day;
      endDate: Day;
      quantity: number;
      name: string;
      note: string;
    };
    /** A room's own price for one night, and the least nights of a stay that begins on it. */
    roomRates: { optionId: number; night: Day; price: number | null; minNights: number | null };
    /** What a host asked to have on sale for a night on which more rooms were already booked. */
    roomTargets: { optionId: number; night: Day; quantity: number };
    /** What a package offered on a night that is over. Written when the package next changes. */
    pastNights: {
      packageId: number;
      night: Day;
      hostId: number;
      published: boolean;
      rooms: number;
      roomsByOption: Json<Partial<Record<number, number>>>;
    };
    wishes: { memberId: number; packageId: number; createdAt: Date };
  }
}
