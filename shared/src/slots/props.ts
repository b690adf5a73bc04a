import type { Day } from '../rules/dates';
import type { EmployerRegion } from '../rules/subsidy/rule';

/** A stay that the visitor is putting together, on a package that has a subsidy programme. */
export interface SubsidisedStay {
  programme: string;
  startDate: Day;
  endDate: Day;
  headcount: number;
  /** `type` is the product category, `capacity` a room's guests, and `desks` all of an office's. */
  options: readonly {
    type: string;
    price: number;
    quantity: number;
    /** The whole line. Nights may differ in price, and `price` is then their average. */
    quotedAmount?: number;
    capacity?: number | null;
    desks?: number | null;
  }[];
  total: number;
  /** The office pass on sale, if there is one. */
  officePass: { id: number; name: string; price: number } | null;
  onAddPass(pass: { id: number; quantity: number }): void;
}

/** What the booking request says about its subsidy. */
export interface SubsidyFields {
  participants?: number;
  employerRegion?: EmployerRegion;
  expectedSubsidy?: number;
}

export interface OwnBooking {
  bookingId: number;
  status: string;
  isGovernment: boolean;
  hasPass: boolean;
  claimFiled: boolean;
  noSubsidyReason: string | null;
}

/**
 * Every slot, named after the remote that owns it, with the props that it gives an extension.
 * Owner and extension are released apart, so props are only ever added.
 */
export interface SlotProps {
  /** On the home page, for the subsidies that are open now. */
  'mf-packages.home-subsidies': Record<never, never>;
  /** Cards at the end of a package's page. */
  'mf-packages.detail': { packageId: number; name: string; region: string; isPreview: boolean };
  /** Buttons under the host's identity on a package's page. */
  'mf-packages.host-actions': { packageId: number };
  /** Under the chosen options in the booking panel. */
  'mf-packages.net-price': SubsidisedStay;
  /** Above the button that requests the booking. */
  'mf-packages.subsidy-request': SubsidisedStay & {
    packageId: number;
    /** How many requests have failed. The budget may be why. */
    failures: number;
    isBooked: boolean;
    /** Keeps its identity from one render to the next. */
    onFields(fields: SubsidyFields): void;
  };
  /** On a quotation, under what the company pays. */
  'mf-packages.quotation': SubsidisedStay;
  /** The control that links a package to a programme, in the package editor. */
  'mf-packages.programme-field': {
    id: string;
    describedBy: string;
    value: string | null;
    disabled: boolean;
    onChange(code: string | null): void;
  };
  /** Under the status of a booking of a government package. */
  'mf-account.booking-subsidy': OwnBooking;
  /** Among the buttons of a booking's page. */
  'mf-account.booking-actions': OwnBooking;
  /** A card under the summary of a completed stay's page. It is given 168px of height. */
  'mf-account.after-stay': OwnBooking;
  /** The side of each page that asks for the `mypage` frame. */
  'frame.mypage': Record<never, never>;
}

export type SlotName = keyof SlotProps;

export type FrameName = SlotName extends infer Name
  ? Name extends `frame.${infer Frame}`
    ? Frame
    : never
  : never;
