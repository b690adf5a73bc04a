import type { PictureSpec } from '../../pictures';

export interface DemoOption {
  name: string;
  /** Whole won; for a room, one night. */
  price: number;
}

export interface DemoRoom extends DemoOption {
  capacity: number;
  /** Rooms on sale every night. */
  rooms: number;
}

export interface OfficeFacts {
  desks: number;
  monitors: number;
  meetingRooms: number;
  hours: string;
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
  programme: 'jeju-2025' | 'jeju-2026' | 'busan-2024' | 'jeonnam-2025' | null;
  agency: string;
  host: 'host@example.com' | 'host2@example.com';
  instantBooking: boolean;
  composition: string;
  /** Space-separated, each with its `#`. */
  hashTag: string;
  guidance: string;
  caution: string;
  address: string;
  pictures: PictureSpec[];
  office: DemoBusiness & { facts: OfficeFacts };
  accommodation: DemoBusiness<DemoRoom>;
  restaurants: DemoBusiness[];
  activities: DemoBusiness[];
}
