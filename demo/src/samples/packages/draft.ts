import type { Landscape, Mood, Scene } from '../../pictures';
import type { DemoOption, DemoPackage, DemoRoom, OfficeFacts } from './demo-package';

export interface BusinessDraft<Option extends DemoOption = DemoOption> {
  name: string;
  about: string;
  options: Option[];
}

export interface OutingDraft extends BusinessDraft {
  scene: Scene;
}

/** What is particular to one package. `completePackage` derives the rest. */
export interface PackageDraft extends Pick<
  DemoPackage,
  'name' | 'region' | 'city' | 'regType' | 'agency' | 'hashTag'
> {
  programme?: DemoPackage['programme'];
  host?: DemoPackage['host'];
  /** Only on packages that no scenario books, since those wait for an approval. */
  instantBooking?: true;
  parking?: true;
  pets?: true;
  featured?: true;
  /** An invented street in a real district, without a house number. */
  street: string;
  position: [latitude: number, longitude: number];
  cover: { landscape: Landscape; mood: Mood; scene?: Scene };
  /** Fewer than three, to show how cards and the carousel cope. */
  pictureCount?: 1 | 2;
  directions: string;
  caution: string;
  office: BusinessDraft & { facts: OfficeFacts };
  accommodation: BusinessDraft<DemoRoom>;
  restaurants: OutingDraft[];
  activities: OutingDraft[];
}

export function option(name: string, price: number): DemoOption {
  return { name, price };
}

export function room(
  name: string,
  price: number,
  facts: Omit<DemoRoom, keyof DemoOption>,
): DemoRoom {
  return { name, price, ...facts };
}
