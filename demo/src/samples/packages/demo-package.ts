import type { PictureSpec } from '../../pictures';
import type { ProgrammeCode } from '../example-programmes';

export interface DemoOption {
  name: string;
  /** Whole won; for a room, one night. */
  price: number;
}

export interface DemoRoom extends DemoOption {
  capacity: number;
  /** Rooms on sale every night. */
  rooms: number;
  beds: string;
  sizeM2: number;
}

export interface OfficeFacts {
  desks: number;
  monitors: number;
  meetingRooms: number;
  hours: string;
  wifiMbps: number;
}

export interface DemoBusiness<Option extends DemoOption = DemoOption> {
  name: string;
  address: string;
  latitude: number;
  longitude: number;
  detail: string;
  picture: PictureSpec;
  /** Cheapest first. */
  options: Option[];
}

export interface DemoPackage {
  name: string;
  region: string;
  city: string | null;
  regType: 'GOVERNMENT' | 'PRIVATE';
  programme: ProgrammeCode | null;
  agency: string;
  host: 'host@example.com' | 'host2@example.com';
  instantBooking: boolean;
  parking: boolean;
  pets: boolean;
  /** On the home page, as the operator's pick. */
  featured: boolean;
  /** One item a line. */
  included: string;
  composition: string;
  /** Space-separated, each with its `#`. */
  hashTag: string;
  guidance: string;
  caution: string;
  address: string;
  pictures: PictureSpec[];
  office: DemoBusiness & { facts: OfficeFacts };
  accommodation: DemoBusiness<DemoRoom & { picture: PictureSpec }>;
  restaurants: DemoBusiness[];
  activities: DemoBusiness[];
}
